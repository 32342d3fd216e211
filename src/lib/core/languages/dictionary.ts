import { fold } from '../text/fold.js';
import { PhraseTable } from '../text/phrases.js';
import { tokenize, type Token } from '../text/tokens.js';
import { isFree } from './concepts.js';
import type { LanguagePack } from './pack.js';
import { packFor } from './registry.js';
import { isWhole, type ConceptLine } from './table.js';

type Entry = [string, string];

/** One language's side of a dictionary entry. */
interface Headword {
  line: ConceptLine;
  /** What the dictionary reads. It writes the first. */
  spellings: string[];
}

type Pair = [own: Headword, other: Headword];

const PLAIN_LATIN = /^[a-z]+$/;
const STARTS_WITH_VOWEL = /^[aeiouàâéèêh]/;

/** A phrase that this many of the other language's could form is left to the verifier. */
const MOST_COMPOSITIONS = 32;

function headwordsById({ lines }: LanguagePack): Map<string, Headword> {
  const byId = new Map<string, Headword>();
  const taken = new Set<string>();
  for (const line of lines) {
    const { id, inDictionary, forms } = line;
    // A first form must belong to one line alone, or it would not come back as itself.
    const first = fold(forms[0].text);
    if (!inDictionary || !isWhole(forms[0]) || byId.has(id) || taken.has(first)) continue;
    taken.add(first);
    const read = forms.filter((form, at) => at === 0 || form.reworded);
    byId.set(id, { line, spellings: read.map((form) => form.text) });
  }
  return byId;
}

/**
 * The concepts that both languages can translate. A false friend is left out: the other language's
 * word, standing untranslated in a pivot, would be taken for it.
 */
function pairHeadwords(a: LanguagePack, b: LanguagePack): Pair[] {
  const others = headwordsById(b);
  const pairs = [...headwordsById(a)].flatMap(([id, own]): Pair[] =>
    others.has(id) ? [[own, others.get(id)!]] : [],
  );
  const reworded = new Set(
    pairs
      .filter((pair) => pair.some(({ spellings }) => spellings.length > 1))
      .map(([own]) => own.line.id),
  );
  const safeBeside = (pack: LanguagePack, side: 0 | 1): ((word: Headword) => Headword | null) => {
    const translated = new Set(pairs.flatMap((pair) => pair[side].spellings.map(fold)));
    const isSafe = (text: string): boolean =>
      translated.has(fold(text)) || !pack.lexicon.asWritten(fold(text));
    // Spanish "se prescribe" is not listed either. Only a rewording is worth that smaller risk.
    const mayBeInflection = (text: string): boolean =>
      PLAIN_LATIN.test(text) &&
      !translated.has(text) &&
      pack.lexicon.wordOf(text)?.[0].guessed === false;
    return ({ line, spellings }) => {
      if (!isSafe(spellings[0]) || (!reworded.has(line.id) && mayBeInflection(spellings[0])))
        return null;
      return { line, spellings: spellings.filter(isSafe) };
    };
  };
  const [safeInA, safeInB] = [safeBeside(b, 1), safeBeside(a, 0)];
  return pairs.flatMap(([own, other]): Pair[] => {
    const [first, second] = [safeInA(own), safeInB(other)];
    return first && second ? [[first, second]] : [];
  });
}

/** The concepts that some lines demand, in one order. */
function demandsOf(lines: readonly ConceptLine[]): string {
  return lines
    .filter((line) => !isFree(line.section))
    .flatMap((line) => line.parts.filter((part) => !part.optional).map((part) => part.concept))
    .sort()
    .join();
}

/** One language's half of a dictionary. */
class Half {
  /** Phrases inside which nothing may be translated. */
  readonly shields: string[] = [];
  /** Phrases of the other language whose words would join into an idiom: "of new", "de nuevo". */
  readonly accidents: string[] = [];
  private readonly written: PhraseTable<Pair>;

  constructor(
    pack: LanguagePack,
    readonly pairs: Pair[],
    private readonly otherIsSpaced: boolean,
  ) {
    this.written = new PhraseTable(pairs.map((pair) => [pair[0].spellings[0], pair]));
    const read = new Set(pairs.flatMap(([own]) => own.spellings.map(fold)));
    const reworded = new Set(pairs.flatMap(([own]) => own.spellings.slice(1).map(fold)));
    for (const line of pack.lines) {
      for (const { text, shieldOnly } of line.forms.filter(isWhole)) {
        if (pack.grammar.spaced ? !text.includes(' ') : text.length < 2) continue;
        const tokens = tokenize(text);
        const parts = this.partsOf(tokens);
        // "El paciente" is listed for the verifier, and is as well translated word by word.
        const isLiteral =
          parts !== null && demandsOf(parts.map(([own]) => own.line)) === demandsOf([line]);
        if (parts && !isLiteral && !shieldOnly) this.addAccidents(parts);
        const needsShield = shieldOnly || !isLiteral || tokens.some(({ key }) => reworded.has(key));
        if (needsShield && !read.has(fold(text))) this.shields.push(text);
      }
    }
    for (const [{ spellings }] of pairs) {
      // "An additional" must not become "an further".
      const startsWithVowel = STARTS_WITH_VOWEL.test(spellings[0]);
      for (const text of spellings.filter(
        (text) => STARTS_WITH_VOWEL.test(text) !== startsWithVowel,
      )) {
        this.shields.push(...pack.grammar.soundSensitive.map((word) => `${word} ${text}`));
      }
    }
  }

  /** The shorter entries that a phrase is made of, if it is. */
  private partsOf(tokens: readonly Token[]): Pair[] | null {
    const parts: Pair[] = [];
    for (let at = 0; at < tokens.length;) {
      const match = this.written.longestAt(tokens, at, tokens.length - Number(at === 0));
      if (!match) return null;
      parts.push(match.value);
      at += match.length;
    }
    return parts;
  }

  private addAccidents(parts: readonly Pair[]): void {
    const choices = parts.map(([, other]) => other.spellings);
    if (choices.reduce((count, choice) => count * choice.length, 1) > MOST_COMPOSITIONS) return;
    const joiner = this.otherIsSpaced ? ' ' : '';
    this.accidents.push(
      ...choices.reduce((heads, choice) =>
        heads.flatMap((head) => choice.map((word) => head + joiner + word)),
      ),
    );
  }
}

const halves = new Map<string, Half>();

function halfOf(language: string, other: string): Half {
  if (!halves.has(`${language}>${other}`)) {
    const [own, foreign] = [packFor(language)!, packFor(other)!];
    const pairs = pairHeadwords(own, foreign);
    const mirrored = pairs.map(([a, b]): Pair => [b, a]);
    halves.set(`${language}>${other}`, new Half(own, pairs, foreign.grammar.spaced));
    halves.set(`${other}>${language}`, new Half(foreign, mirrored, own.grammar.spaced));
  }
  return halves.get(`${language}>${other}`)!;
}

/**
 * The built-in dictionary for one direction. The first entry for a phrase wins, and an entry that
 * maps a phrase to itself keeps the words inside it from being translated.
 */
export function builtInEntries(source: string, target: string): Entry[] {
  if (!packFor(source) || !packFor(target) || source === target) return [];
  const [from, to] = [halfOf(source, target), halfOf(target, source)];
  // What the way out leaves alone, the way back must leave alone too.
  const leftAlone = [...from.shields, ...to.accidents, ...to.shields, ...from.accidents];
  return [
    ...from.pairs.map(([own, other]): Entry => [own.spellings[0], other.spellings[0]]),
    ...from.pairs.flatMap(([own, other]) =>
      own.spellings.slice(1).map((text): Entry => [text, other.spellings[0]]),
    ),
    ...leftAlone.map((text): Entry => [text, text]),
  ];
}
