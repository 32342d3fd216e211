import { fold } from '../text/fold.js';
import { PhraseTable } from '../text/phrases.js';
import { tokenize } from '../text/tokens.js';
import { isFree } from './concepts.js';
import type { LanguagePack } from './pack.js';
import { packFor } from './registry.js';
import { isWhole, type ConceptLine } from './table.js';

type Entry = [string, string];

/** The spellings that a dictionary reads for one concept. It writes the first. */
type Spellings = string[];

const STARTS_WITH_VOWEL = /^[aeiouàâéèêh]/;
/** A phrase of the pivot that this many source phrases could form is left to the verifier. */
const MOST_COMPOSITIONS = 32;

function spellingsById({ lines }: LanguagePack): Map<string, Spellings> {
  const byId = new Map<string, Spellings>();
  const taken = new Set<string>();
  for (const { id, inDictionary, forms } of lines) {
    // A first form must belong to one line alone, or it would not come back as itself.
    const first = fold(forms[0].text);
    if (!inDictionary || !isWhole(forms[0]) || byId.has(id) || taken.has(first)) continue;
    taken.add(first);
    byId.set(
      id,
      forms.filter((form, at) => at === 0 || form.reworded).map((form) => form.text),
    );
  }
  return byId;
}

/**
 * The spellings of the concepts that both languages can translate. A false friend is left out: the
 * other language's word, standing untranslated in a pivot, would be taken for it.
 */
function pairedSpellings(a: LanguagePack, b: LanguagePack): [Spellings, Spellings][] {
  const others = spellingsById(b);
  const pairs = [...spellingsById(a)].flatMap(([id, own]): [Spellings, Spellings][] =>
    others.has(id) ? [[own, others.get(id)!]] : [],
  );
  const isSafeBeside = (pack: LanguagePack, side: 0 | 1): ((spelling: string) => boolean) => {
    const translated = new Set(pairs.flatMap((pair) => pair[side].map(fold)));
    return (spelling) => translated.has(fold(spelling)) || !pack.knows(fold(spelling));
  };
  const [safeInA, safeInB] = [isSafeBeside(b, 1), isSafeBeside(a, 0)];
  const safe = pairs.filter(([own, other]) => safeInA(own[0]) && safeInB(other[0]));
  return safe.map(([own, other]) => [own.filter(safeInA), other.filter(safeInB)]);
}

const isPhrase = (text: string, { grammar }: LanguagePack): boolean =>
  grammar.spaced ? text.includes(' ') : text.length > 1;

/** Idioms, and rewordings that would spoil an "a" or "an" before them. */
function shieldsOf({ forms }: ConceptLine, pack: LanguagePack): string[] {
  const startsWithVowel = STARTS_WITH_VOWEL.test(forms[0].text);
  return forms.filter(isWhole).flatMap(({ text, reworded }) => {
    if (!reworded) return isPhrase(text, pack) ? [text] : [];
    if (STARTS_WITH_VOWEL.test(text) === startsWithVowel) return [];
    return pack.grammar.soundSensitive.map((word) => `${word} ${text}`);
  });
}

/** One language's half of a dictionary. */
class Half {
  readonly shields: string[];
  /** What the other language writes for each of this one's first forms. */
  private readonly origins: PhraseTable<Spellings>;

  constructor(
    readonly pack: LanguagePack,
    readonly pairs: [Spellings, Spellings][],
  ) {
    this.origins = new PhraseTable(pairs.map(([own, other]) => [own[0], other]));
    const read = new Set(pairs.flatMap(([own]) => own.map(fold)));
    const reworded = new Set(pairs.flatMap(([own]) => own.slice(1).map(fold)));
    // "El paciente" is listed for the verifier, and is as well translated word by word.
    const isPlain = (line: ConceptLine, text: string): boolean =>
      isFree(line.section) &&
      !line.forms.some((form) => form.shieldOnly && form.text === text) &&
      this.partsOf(text) !== null &&
      !tokenize(text).some(({ key }) => reworded.has(key));
    this.shields = pack.lines.flatMap((line) =>
      shieldsOf(line, pack).filter((text) => !read.has(fold(text)) && !isPlain(line, text)),
    );
  }

  /** The other language's words for each part of a phrase, if it is made of shorter entries. */
  private partsOf(phrase: string): Spellings[] | null {
    const tokens = tokenize(phrase);
    const parts: Spellings[] = [];
    for (let at = 0; at < tokens.length;) {
      const match = this.origins.longestAt(tokens, at, tokens.length - Number(at === 0));
      if (!match) return null;
      parts.push(match.value);
      at += match.length;
    }
    return parts;
  }

  /** Phrases of the other language whose words would join into one of ours: "of new", "de nuevo". */
  accidents(joiner: string): string[] {
    const phrases = [...this.pairs.flatMap(([own]) => own), ...this.shields];
    return phrases.flatMap((phrase) => {
      const parts = isPhrase(phrase, this.pack) ? this.partsOf(phrase) : null;
      if (!parts || parts.reduce((count, part) => count * part.length, 1) > MOST_COMPOSITIONS)
        return [];
      return parts.reduce((heads, part) =>
        heads.flatMap((head) => part.map((word) => head + joiner + word)),
      );
    });
  }
}

const halves = new Map<string, Half>();

function halfOf(language: string, other: string): Half {
  if (!halves.has(`${language}>${other}`)) {
    const [own, foreign] = [packFor(language)!, packFor(other)!];
    const pairs = pairedSpellings(own, foreign);
    halves.set(`${language}>${other}`, new Half(own, pairs));
    halves.set(
      `${other}>${language}`,
      new Half(
        foreign,
        pairs.map(([a, b]) => [b, a]),
      ),
    );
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
  const joinerOf = ({ pack }: Half): string => (pack.grammar.spaced ? ' ' : '');
  const leftAlone = [
    ...from.shields,
    ...to.accidents(joinerOf(from)),
    // What the way out left alone, the way back must leave alone too.
    ...to.shields,
    ...from.accidents(joinerOf(to)),
  ];
  return [
    ...from.pairs.map(([own, other]): Entry => [own[0], other[0]]),
    ...from.pairs.flatMap(([own, other]) => own.slice(1).map((text): Entry => [text, other[0]])),
    ...leftAlone.map((text): Entry => [text, text]),
  ];
}
