import type { LanguagePack } from '../languages/pack.js';
import { barePack, packFor } from '../languages/registry.js';
import { fold } from '../text/fold.js';
import { PhraseTable } from '../text/phrases.js';
import { tokenize } from '../text/tokens.js';
import { WordMemo } from '../text/word-numbers.js';

export const DRUG = 1;
export const HAS_DIGIT = 2;
/** A listed drug or abbreviation starts with this word. */
export const STARTS_PHRASE = 4;

const LONGEST_ACRONYM = 6;

const tableOf = (forms: readonly string[]): PhraseTable<true> =>
  new PhraseTable(forms.map((form) => [form, true] as const));

/** What the detectors and the sentence splitter need of a language pack, ready for look-up. */
export class Vocabulary {
  private static readonly byPack = new Map<LanguagePack, Vocabulary>();

  readonly drugs: PhraseTable<true>;
  readonly abbreviations: PhraseTable<true>;
  readonly units: PhraseTable<true>;
  /** What may follow the slash of a unit: `kg`, `min`. */
  readonly denominators: PhraseTable<true>;
  /** A full stop after these ends no sentence. */
  readonly nonFinal: ReadonlySet<string>;
  /** Words that lean on what follows, so that a line ending in one was wrapped. */
  readonly connectives: ReadonlySet<string>;
  /** `DRUG`, `HAS_DIGIT` and `STARTS_PHRASE` for a word, in one look-up. */
  readonly flags = new WordMemo((key) => {
    const flags = /\p{Nd}/u.test(key) ? HAS_DIGIT : this.pack.isDrug(key) ? DRUG : 0;
    return this.phraseStarts.has(key) ? flags | STARTS_PHRASE : flags;
  });
  private readonly acronyms: ReadonlySet<string>;
  private readonly phraseStarts: ReadonlySet<string>;

  static of(language: string): Vocabulary {
    const pack = packFor(language) ?? barePack();
    if (!this.byPack.has(pack)) this.byPack.set(pack, new Vocabulary(pack));
    return this.byPack.get(pack)!;
  }

  private constructor(private readonly pack: LanguagePack) {
    const [drugs, units] = [pack.formsOf('drug'), pack.formsOf('unit')];
    const { abbreviations, nonFinalAbbreviations } = pack.grammar;
    this.drugs = tableOf(drugs);
    // The last full stop of "b.i.d." may also end the sentence, so the detector decides on it.
    this.abbreviations = tableOf(abbreviations.map((form) => form.replace(/\.$/, '')));
    this.units = tableOf(units);
    this.denominators = tableOf([...units, ...pack.formsOf('duration')]);
    this.nonFinal = new Set(nonFinalAbbreviations.map(fold));
    this.connectives = new Set(
      (['filler', 'link', 'negation', 'hypothetical', 'uncertainty'] as const)
        .flatMap((section) => pack.formsOf(section))
        .filter((form) => !form.includes(' '))
        .map(fold),
    );
    this.acronyms = new Set(
      pack.lines
        .filter(({ section }) => section === 'finding' || section === 'care' || section === 'body')
        .flatMap(({ forms }) => forms.filter(({ text }) => forms[0].text.length > 3 * text.length))
        .filter(({ text }) => text.length <= LONGEST_ACRONYM)
        .map(({ text }) => fold(text)),
    );
    this.phraseStarts = new Set([...drugs, ...abbreviations].map((form) => tokenize(form)[0].key));
  }

  /** A word of the language, not the short form of one. */
  isOrdinary(key: string): boolean {
    return this.pack.knows(key) && !this.acronyms.has(key);
  }
}
