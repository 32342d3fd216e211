import { LETTER } from '../text/characters.js';
import { lineBreaksIn } from '../text/layout.js';
import { hasCapital, hasSmall } from '../text/letter-case.js';
import type { Token } from '../text/tokens.js';
import type { Vocabulary } from './vocabulary.js';

const VOWEL = /[aeiouy\P{ASCII}]/u;
/** From these lengths on, a known and an unknown word in capitals is hardly an abbreviation. */
const LONG_KNOWN_WORD = 5;
const LONG_UNKNOWN_WORD = 8;

/** Tells an abbreviation (`COPD`, `mRNA`) from a word of prose in capitals (`NO ACUTE FRACTURE`). */
export class CapitalsReader {
  /** The stretch of tokens without small letters that was read last. */
  private stretchEnd = 0;
  private stretchIsProse = false;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Must be asked in the order of the tokens. */
  isAbbreviation(index: number): boolean {
    const { start, end, key } = this.tokens[index];
    if (!hasCapital(this.text, start + 1, end)) return false;
    if (hasSmall(this.text, start, end) || !VOWEL.test(key)) return true;
    if (this.isLongWord(key)) return false;
    if (index >= this.stretchEnd) this.readStretch(index);
    return !this.stretchIsProse || (key.length < LONG_KNOWN_WORD && !this.isWord(key));
  }

  /** Prose has two words side by side; a row of abbreviations does not. */
  private readStretch(index: number): void {
    let at = index;
    while (at > this.stretchEnd && this.isOnOneLine(at) && !this.isSmall(at - 1)) at--;
    this.stretchIsProse = false;
    let followsWord = false;
    do {
      const { kind, key } = this.tokens[at];
      const isWord: boolean = kind === LETTER && (this.isWord(key) || this.isLongWord(key));
      this.stretchIsProse ||= isWord && followsWord;
      followsWord = isWord;
    } while (++at < this.tokens.length && this.isOnOneLine(at) && !this.isSmall(at));
    this.stretchEnd = at;
  }

  private isLongWord(key: string): boolean {
    return key.length >= LONG_UNKNOWN_WORD || (key.length >= LONG_KNOWN_WORD && this.isWord(key));
  }

  private isWord(key: string): boolean {
    return VOWEL.test(key) && this.vocabulary.isOrdinary(key);
  }

  /** A letter or two, as in `5 mg`, do not interrupt a sentence in capitals. */
  private isSmall(index: number): boolean {
    const { start, end } = this.tokens[index];
    const followsNumber = index > 0 && /^\d/.test(this.tokens[index - 1].key);
    return hasSmall(this.text, start, end) && !(followsNumber && end - start <= 3);
  }

  private isOnOneLine(index: number): boolean {
    return lineBreaksIn(this.text, this.tokens[index - 1].end, this.tokens[index].start) === 0;
  }
}
