import { InputError } from '../core/errors.js';
import { isFields } from '../core/input/fields.js';
import { builtInEntries } from '../core/languages/dictionary.js';
import { normalizeLanguage } from '../core/languages/registry.js';
import { digestOf } from '../core/text/hashing.js';
import type { Translator, TranslatorIdentity } from '../core/translator.js';
import { Phrasebook, type Phrases } from './phrasebook.js';

/** Phrases and their translations, by language pair such as `en>es`. */
export type Lexicon = Record<string, Phrases>;

function isPhrases(value: unknown): value is Phrases {
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) && typeof pair[0] === 'string' && typeof pair[1] === 'string';
  return Array.isArray(value) && value.every(isPair);
}

function byPair(lexicon: Lexicon): Map<string, Phrases> {
  const entries = isFields(lexicon) ? Object.entries(lexicon) : null;
  if (!entries?.every(([pair, phrases]) => pair.split('>').length === 2 && isPhrases(phrases))) {
    throw new InputError(
      'The lexicon must be like {"en>es": [["fever", "fiebre"]]}.',
      'invalid_config',
    );
  }
  return new Map(
    entries.map(([pair, phrases]) => [
      pair.split('>').map(normalizeLanguage).join('>'),
      [...phrases],
    ]),
  );
}

/** Replaces the phrases that it knows and leaves the rest. A `lexicon` replaces the built-in one. */
export class DictionaryTranslator implements Translator {
  private readonly lexicon: Map<string, Phrases> | undefined;
  /** By source and target, as the caller spells them. */
  private readonly books = new Map<string, Map<string, Phrasebook>>();
  private digest: string | undefined;

  constructor({ lexicon }: { lexicon?: Lexicon } = {}) {
    this.lexicon = lexicon === undefined ? undefined : byPair(lexicon);
  }

  /** The built-in entries come from the language packs, which have a digest of their own. */
  get identity(): TranslatorIdentity {
    const pairs = this.lexicon && [...this.lexicon.keys()].sort();
    this.digest ??= digestOf(
      JSON.stringify(pairs?.map((pair) => [pair, this.lexicon!.get(pair)]) ?? 'built-in'),
    );
    return { name: 'dictionary', digest: this.digest };
  }

  translate(text: string, source: string, target: string): string {
    return (this.books.get(source)?.get(target) ?? this.open(source, target)).translate(text);
  }

  /** The phrases of one direction, to look at or to build on. */
  entries(source: string, target: string): Phrases {
    const [from, to] = [normalizeLanguage(source), normalizeLanguage(target)];
    return this.lexicon ? (this.lexicon.get(`${from}>${to}`) ?? []) : builtInEntries(from, to);
  }

  private open(source: string, target: string): Phrasebook {
    const book = new Phrasebook(this.entries(source, target));
    this.books.set(source, (this.books.get(source) ?? new Map()).set(target, book));
    return book;
  }
}
