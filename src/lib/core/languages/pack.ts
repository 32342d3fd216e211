import { fold } from '../text/fold.js';
import type { Token } from '../text/tokens.js';
import { WordMemo } from '../text/word-numbers.js';
import { guessed, negates, senseOf, type Meaning, type TableClass } from './concepts.js';
import type { Grammar } from './grammar.js';
import { Lexicon } from './lexicon.js';
import { skeletonOf } from './spelling.js';
import type { ConceptLine } from './table.js';

/** What the English and the shared table settle for every language. */
export interface Catalogue {
  sharedLines: readonly ConceptLine[];
  classes: ReadonlyMap<string, TableClass>;
  /** Drug concepts by skeleton, so that a regular spelling in another language needs no listing. */
  drugs: ReadonlyMap<string, string>;
}

const SHORTEST_COMPOUND_PART = 4;
const SHORTEST_GUESSED_BASE = 5;
const LONGEST_SPLIT_WORD = 48;
const WORD_CACHE_LIMIT = 200_000;
const HAS_DIGIT = /\d/;

export class LanguagePack {
  /** `meaningOf` for a token. */
  readonly meanings = new WordMemo((key) => this.meaningOf(key));
  private readonly negatingWords = new WordMemo((key) => negates(this.meaningOf(key)));
  private compiled: Lexicon | undefined;
  private readonly words = new Map<string, Meaning>();
  private readonly drugEnding: RegExp;

  constructor(
    readonly grammar: Grammar,
    readonly lines: readonly ConceptLine[],
    private readonly catalogue: Catalogue,
  ) {
    // "(?!)" matches nothing, for a language that lists no stems.
    const stems = ['(?!)', ...grammar.drugStems.map(fold)];
    this.drugEnding = new RegExp(`..(?:${stems.join('|')})[aeo]?s?$`);
  }

  get lexicon(): Lexicon {
    return (this.compiled ??= this.compile());
  }

  private compile(): Lexicon {
    const own = classesOf(this.lines);
    const classOf = (concept: string): TableClass | undefined =>
      this.catalogue.classes.get(concept) ?? own.get(concept);
    return new Lexicon([...this.lines, ...this.catalogue.sharedLines], this.grammar, classOf);
  }

  /** Every whole form listed under one class, the shared ones included. */
  formsOf(section: TableClass): string[] {
    return [...this.lines, ...this.catalogue.sharedLines]
      .filter((line) => line.section === section)
      .flatMap((line) =>
        line.forms.filter((form) => !form.affix && !form.shieldOnly).map((form) => form.text),
      );
  }

  knows(key: string): boolean {
    return this.lexicon.wordOf(key) !== undefined;
  }

  /** False only where no reading of the text finds a negation that starts at this token. */
  mayNegate(tokens: readonly Token[], index: number): boolean {
    return this.negatingWords.get(tokens[index]) || this.lexicon.startsNegation(tokens, index);
  }

  isDrug(key: string): boolean {
    const meaning = this.meaningOf(key);
    return meaning.length === 1 && meaning[0].kind === 'drug';
  }

  /** What one folded word says. An unknown word stands for its own stem. */
  meaningOf(key: string): Meaning {
    let meaning = this.words.get(key);
    if (!meaning) {
      if (this.words.size > WORD_CACHE_LIMIT) this.words.clear();
      meaning =
        (this.lexicon.asWritten(key) && this.lexicon.wordOf(key)) ??
        (HAS_DIGIT.test(key) ? [senseOf('code', `=${key}`)] : undefined) ??
        this.drugOf(key) ??
        this.lexicon.wordOf(key) ??
        this.split(key, true) ??
        this.unknown(key);
      this.words.set(key, meaning);
    }
    return meaning;
  }

  private unknown(key: string): Meaning {
    return [senseOf('unknown', `=${this.lexicon.stemOf(key)}`)];
  }

  private drugOf(key: string): Meaning | undefined {
    if (key.length < 6) return undefined;
    const skeleton = skeletonOf(key);
    const listed = this.catalogue.drugs.get(skeleton);
    if (listed) return [senseOf('drug', listed)];
    return this.drugEnding.test(key) && !this.knows(key)
      ? [senseOf('drug', `=${skeleton}`)]
      : undefined;
  }

  /** Reads a word as an affix or known word plus a rest. Wholly known readings come first. */
  private split(key: string, mayGuess: boolean, depth = 0): Meaning | undefined {
    if (key.length > LONGEST_SPLIT_WORD || depth > 2) return undefined;
    const { lexicon, grammar } = this;
    const shortest = Math.min(SHORTEST_COMPOUND_PART, grammar.shortestStem + 1);
    const part = (text: string): Meaning | undefined =>
      text.length >= shortest ? (lexicon.wordOf(text) ?? this.drugOf(text)) : undefined;
    let guess: Meaning | undefined;
    let guessWeight = 0;

    for (let cut = key.length - 1; cut > 0; cut--) {
      const [front, back] = [key.slice(0, cut), key.slice(cut)];
      const [prefix, suffix] = [lexicon.prefixes.get(front), lexicon.suffixes.get(back)];
      if (!prefix && !suffix && !grammar.compounds) continue;
      const first = prefix ?? part(front);
      const last = suffix ?? part(back) ?? (first && this.split(back, false, depth + 1));
      if (first && last)
        return grammar.compounds ? [...first, ...last] : guessed([...first, ...last]);
      if (!mayGuess) continue;

      const known = first ? front : back;
      const rest = first ? back : front;
      const isAffix = first ? prefix : suffix;
      const isLongEnough = isAffix
        ? rest.length >= SHORTEST_GUESSED_BASE || grammar.compounds
        : grammar.compounds && known.length > shortest;
      // In a language of endings, an ending on an unknown verb is still that ending.
      const sure = grammar.compounds && !first && suffix !== undefined;
      const weight = known.length + (sure && !suffix[0].optional ? LONGEST_SPLIT_WORD : 0);
      if ((first ?? last) && isLongEnough && weight > guessWeight) {
        const senses = sure ? suffix : guessed((first ?? last)!);
        guess = first ? [...senses, ...this.unknown(rest)] : [...this.unknown(rest), ...senses];
        guessWeight = weight;
      }
    }
    return guess;
  }
}

/** A concept belongs to the section of the first line that names it alone. */
export function classesOf(lines: readonly ConceptLine[]): Map<string, TableClass> {
  const classes = new Map<string, TableClass>();
  for (const { parts, section } of lines) {
    if (parts.length === 1 && !classes.has(parts[0].concept)) {
      classes.set(parts[0].concept, section);
    }
  }
  return classes;
}
