import { DIGIT, LETTER } from '../text/characters.js';
import { PhraseTable, type PhraseMatch } from '../text/phrases.js';
import { tokenize, type Token } from '../text/tokens.js';
import {
  doubtful,
  guessed,
  isFree,
  mergeMeanings,
  negates,
  type Meaning,
  type TableClass,
} from './concepts.js';
import { stemmerFor } from './spelling.js';
import type { Grammar } from './grammar.js';
import type { ConceptLine, Form, Position } from './table.js';

/** Inflecting these would turn "note" into "not" and "tens" into a number. */
const UNINFLECTED = ['filler', 'link', 'negation', 'sex', 'number'];
const neverInflects = (meaning: Meaning): boolean =>
  meaning.length === 1 && UNINFLECTED.includes(meaning[0].kind);
/** A longer ending may make another word: "environnement" is not "environ". */
const SURE_ENDING = 3;
const VOWELS = 'aeiou';
const DOUBLED = /(.)\1$/;
const STEM_CACHE_LIMIT = 200_000;

/** The forms that one pack lists, found as written or by their stems. */
export class Lexicon {
  readonly prefixes = new Map<string, Meaning>();
  readonly suffixes = new Map<string, Meaning>();
  private readonly written = new Map<string, Meaning>();
  private readonly stemmed = new Map<string, Meaning>();
  private readonly uninflected = new Set<string>();
  private readonly stems = new Map<string, string>();
  private readonly endings: Set<string>;
  private readonly stem: (key: string) => string;
  private readonly phrases = new PhraseTable<Meaning>();
  private readonly inflectedPhrases = new PhraseTable<Meaning>([], (key) => this.stemOf(key));
  private readonly negatingPhrases = new PhraseTable<true>([], (key) => this.stemOf(key));
  private readonly placed: Record<Position, PhraseTable<Meaning>> = {
    'after-number': new PhraseTable(),
    opening: new PhraseTable(),
    closing: new PhraseTable(),
    'before-number': new PhraseTable(),
  };

  constructor(
    lines: readonly ConceptLine[],
    private readonly grammar: Grammar,
    classOf: (concept: string) => TableClass | undefined,
  ) {
    this.stem = stemmerFor(grammar);
    this.endings = new Set(grammar.suffixes);
    const phrases: [Token[], Meaning][] = [];
    const negating: Token[][] = [];
    for (const line of lines) {
      for (const form of line.forms) {
        if (form.shieldOnly) continue;
        const meaning = meaningOf(line, form, classOf);
        const tokens = tokenize(form.text);
        if (negates(meaning) && !form.affix) negating.push(tokens);
        if (form.only) this.placed[form.only].update(tokens, (old) => mergeMeanings(old, meaning));
        else if (tokens.length > 1) phrases.push([tokens, meaning]);
        else if (tokens.length === 1) this.addWord(tokens[0], form, meaning);
      }
    }
    // Phrases come last: their stems depend on which words never inflect.
    for (const tokens of negating) this.negatingPhrases.update(tokens, () => true);
    for (const [tokens, meaning] of phrases) {
      this.phrases.update(tokens, (old) => mergeMeanings(old, meaning));
      if (neverInflects(meaning)) continue;
      this.inflectedPhrases.update(tokens, (old) => mergeMeanings(old, guessed(meaning)));
    }
  }

  private addWord({ key, kind }: Token, form: Form, meaning: Meaning): void {
    if (form.affix) {
      return addTo(form.affix === 'prefix' ? this.prefixes : this.suffixes, key, meaning);
    }
    addTo(this.written, key, meaning);
    if (neverInflects(meaning)) {
      if (!form.optional || isFree(meaning[0].kind)) this.uninflected.add(key);
    } else if (kind === LETTER && key.length > 2) {
      addTo(this.stemmed, this.stem(key), meaning);
    }
  }

  stemOf(key: string): string {
    let stem = this.stems.get(key);
    if (stem === undefined) {
      if (this.stems.size > STEM_CACHE_LIMIT) this.stems.clear();
      stem = this.uninflected.has(key) ? `=${key}` : this.stem(key);
      this.stems.set(key, stem);
    }
    return stem;
  }

  asWritten(key: string): Meaning | undefined {
    return this.written.get(key);
  }

  wordOf(key: string): Meaning | undefined {
    // So short a word has no ending: "ROS" is not a form of "rose".
    const mayInflect = key.length > this.grammar.shortestStem;
    const written = this.written.get(key);
    // A doubtful listing adds to what the word means by its stem; a sure one replaces that.
    const isSure = written?.some((sense) => !sense.optional || isFree(sense.kind));
    if (!mayInflect || isSure) return written;
    const inflected = this.baseOf(key) ?? this.byStem(key);
    return written && inflected
      ? mergeMeanings(written, doubtful(inflected))
      : (written ?? inflected);
  }

  /** The listed word that this one is a short ending away from: "lesions" is "lesion", though its stem is that of "less". */
  private baseOf(key: string): Meaning | undefined {
    for (
      let cut = key.length - 1;
      cut >= Math.max(this.grammar.shortestStem, key.length - SURE_ENDING);
      cut--
    ) {
      if (!this.endings.has(key.slice(cut))) continue;
      const base = key.slice(0, cut);
      // An ending that starts with a vowel may have swallowed an "e" or doubled a letter.
      const spellings = VOWELS.includes(key[cut])
        ? [`${base}e`, base, base.replace(DOUBLED, '$1')]
        : [base];
      const listed = spellings.find(
        (word) => word !== key && this.written.has(word) && !this.uninflected.has(word),
      );
      if (listed) return this.written.get(listed);
    }
    return undefined;
  }

  private byStem(key: string): Meaning | undefined {
    const stem = this.stem(key);
    const meaning = this.stemmed.get(stem);
    return meaning && key.length - stem.length > SURE_ENDING ? guessed(meaning) : meaning;
  }

  /** The longest listed phrase of several tokens, or form that belongs to this position. */
  phraseAt(
    tokens: readonly Token[],
    index: number,
    limit: number,
    position: Position | undefined,
  ): PhraseMatch<Meaning> | undefined {
    const phrase = longer(
      this.phrases.longestAt(tokens, index, limit),
      this.inflectedPhrases.longestAt(tokens, index, limit),
    );
    const placed = position && this.placed[position].longestAt(tokens, index, limit);
    const closing = this.placed.closing.longestAt(tokens, index, limit);
    const closes = closing !== undefined && this.endsClause(tokens[index + closing.length]);
    const counting = this.placed['before-number'].longestAt(tokens, index, limit);
    const counts = counting !== undefined && this.isNumber(tokens[index + counting.length]);
    return longer(placed, longer(closes ? closing : counts ? counting : undefined, phrase));
  }

  /** Whether a listed form that can negate starts here, in any inflection or position. */
  startsNegation(tokens: readonly Token[], index: number): boolean {
    return this.negatingPhrases.longestAt(tokens, index) !== undefined;
  }

  private isNumber(token: Token | undefined): boolean {
    const sense = token && this.written.get(token.key)?.[0];
    return token?.kind === DIGIT || (sense?.kind === 'number' && !sense.optional);
  }

  private endsClause(next: Token | undefined): boolean {
    if (!next || '.,;:!?)'.includes(next.key)) return true;
    return ['and', 'or', 'but'].includes(this.written.get(next.key)?.[0].concepts[0] ?? '');
  }
}

function longer<T extends { length: number }>(
  preferred: T | undefined,
  other: T | undefined,
): T | undefined {
  return preferred && preferred.length >= (other?.length ?? 0) ? preferred : other;
}

function addTo(meanings: Map<string, Meaning>, key: string, meaning: Meaning): void {
  meanings.set(key, mergeMeanings(meanings.get(key), meaning));
}

function meaningOf(
  line: ConceptLine,
  form: Form,
  classOf: (concept: string) => TableClass | undefined,
): Meaning {
  return line.parts.map(({ concept, optional }) => {
    const kind = /^\d/.test(concept) ? 'number' : (classOf(concept) ?? line.section);
    return {
      kind,
      concepts: [concept],
      optional: optional || form.optional || isFree(kind),
      guessed: form.local,
      side: form.side,
    };
  });
}
