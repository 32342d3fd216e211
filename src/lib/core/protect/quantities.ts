import { DIGIT, LETTER, SYMBOL } from '../text/characters.js';
import { isAttached, lineBreaksIn } from '../text/layout.js';
import { hasCapital } from '../text/letter-case.js';
import type { PhraseTable } from '../text/phrases.js';
import type { Token } from '../text/tokens.js';
import { HAS_DIGIT, type Vocabulary } from './vocabulary.js';

const WITHIN_NUMBER = new Set(['.', ',', ':', '/', '-', "'", '^']);
const BETWEEN_NUMBERS = new Set(['x', '×', '-', '/', '±', '~']);
const WITHIN_IDENTIFIER = new Set(['.', '-', '_', '/']);
const SIGNS = new Set(['-', '+', '±']);
const FRACTION_SLASH = '⁄';
/** Bounds the look-ahead, so that a long list of numbers is read in linear time. */
const MOST_TERMS = 4;
const MOST_PARTS_BEFORE_A_DIGIT = 6;
const SHORTEST_WORD = 3;

/**
 * Reads numbers, measurements and identifiers among the tokens before `limit`. Each method gives
 * the index after what it read, which is its argument where it read nothing.
 */
export class QuantityReader {
  limit = 0;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
    private readonly vocabulary: Vocabulary,
  ) {}

  /** `3`, `-6`, `.5`, `1½`, `128/82`, `2024-03-01`. */
  number(start: number): number {
    let at = start;
    if (!this.isDigits(at)) {
      if (!this.standsApart(at)) return start;
      if (SIGNS.has(this.tokens[at].key)) at++;
      if (this.keyAt(at) === '.' && (at === start || this.joins(at))) at++;
      if (at === start || !this.joins(at) || !this.isDigits(at)) return start;
    }
    for (at++; this.joins(at); at++) {
      if (this.isDigits(at)) continue;
      if (!WITHIN_NUMBER.has(this.tokens[at].key)) break;
      if (!this.joins(at + 1) || !this.isDigits(at + 1)) break;
    }
    return at;
  }

  /** The rest of `500 mg`, `3 x 25 mg`, `5-mg` or `10 mg/5 mL`, after its first number. */
  measurement(afterNumber: number): number {
    let at = afterNumber;
    for (let terms = 1; terms < MOST_TERMS && BETWEEN_NUMBERS.has(this.keyAt(at)); terms++) {
      if (!this.isNear(at) || !this.isNear(at + 1) || !this.isDigits(at + 1)) break;
      at = this.number(at + 1);
    }
    if (this.keyAt(at) === '-' && this.joins(at) && this.joins(at + 1)) at++;
    let end = this.phrase(this.vocabulary.units, at);
    if (end === at) return afterNumber;
    while (this.keyAt(end) === '/' && this.isNear(end) && this.isNear(end + 1)) {
      const unit = this.isDigits(end + 1) ? this.number(end + 1) : end + 1;
      const next = this.phrase(this.vocabulary.denominators, unit);
      if (next === unit) break;
      end = next;
    }
    return end;
  }

  /** Letters and digits together: `MRN-0042817`, `J45.909`, `q8h`. Not `45-year-old`. */
  identifier(start: number): number {
    let [hasLetter, hasDigit, end] = [false, false, start];
    for (let at = start; at < this.limit;) {
      const { kind } = this.tokens[at];
      if (kind !== LETTER && kind !== DIGIT) break;
      const isCode =
        kind === DIGIT || (this.vocabulary.flags.get(this.tokens[at]) & HAS_DIGIT) !== 0;
      const followsDigits = at > start && this.tokens[at - 1].kind === DIGIT;
      if (!isCode && !followsDigits && this.isPlainWord(at) && !this.namesCode(at)) break;
      hasDigit ||= isCode;
      hasLetter ||= kind === LETTER;
      if (!hasDigit && at - start > MOST_PARTS_BEFORE_A_DIGIT) break;
      end = ++at;
      if (!this.joins(at)) break;
      if (WITHIN_IDENTIFIER.has(this.tokens[at].key)) {
        // "B12.Next" lacks a space after a sentence; "J45.909" does not.
        if (!this.joins(++at) || (this.keyAt(at - 1) === '.' && this.isTitle(at))) break;
      }
    }
    return hasLetter && hasDigit ? end : start;
  }

  private phrase(table: PhraseTable<true>, at: number): number {
    if (!this.isNear(at)) return at;
    const end = at + (table.longestAt(this.tokens, at, this.limit)?.length ?? 0);
    // The "M" of "4 M-cells" is no unit.
    const isPrefix = this.keyAt(end) === '-' && this.joins(end) && this.tokens[at].key.length === 1;
    return isPrefix && this.tokens[at].kind === LETTER && !this.isDigits(end + 1) ? at : end;
  }

  private keyAt(at: number): string {
    return at < this.limit ? this.tokens[at].key : '';
  }

  private isDigits(at: number): boolean {
    if (at >= this.limit) return false;
    const { kind, key } = this.tokens[at];
    return kind === DIGIT || (kind === SYMBOL && key.length > 2 && key.includes(FRACTION_SLASH));
  }

  private joins(at: number): boolean {
    return at < this.limit && isAttached(this.tokens, at);
  }

  /** On the same line as the token before it, and at most two spaces on. */
  private isNear(at: number): boolean {
    if (at >= this.limit) return false;
    const [from, to] = [this.tokens[at - 1].end, this.tokens[at].start];
    return to - from <= 2 && lineBreaksIn(this.text, from, to) === 0;
  }

  /** A dash after a word is a hyphen, and a stop after one ends a sentence. */
  private standsApart(at: number): boolean {
    return !isAttached(this.tokens, at) || '([=:<>≤≥'.includes(this.tokens[at - 1].key);
  }

  private isPlainWord(at: number): boolean {
    const { start, end } = this.tokens[at];
    return end - start >= SHORTEST_WORD && !hasCapital(this.text, start + 1, end);
  }

  /** `Covid-19`, but not `type-2`. */
  private namesCode(at: number): boolean {
    return this.isTitle(at) && this.keyAt(at + 1) === '-' && this.isDigits(at + 2);
  }

  private isTitle(at: number): boolean {
    const { kind, start } = this.tokens[at];
    return kind === LETTER && hasCapital(this.text, start, start + 1);
  }
}
