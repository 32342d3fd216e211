import { classOf, DIGIT, INVISIBLE, LETTER, SPACE, type CharacterClass } from './characters.js';
import { unitAt } from './code-units.js';
import { fold } from './fold.js';
import type { Range } from './range.js';
import { numberOf, UNNUMBERED, wordOf } from './word-numbers.js';

/** A word (a letter, then letters and digits), a run of digits, or one ideograph or symbol. */
export interface Token extends Range {
  /** The class of its first character. */
  kind: CharacterClass;
  /** Its folded spelling, and that spelling's number for a `WordMemo`. */
  key: string;
  number: number;
}

const [FIRST_INDIC, LAST_INDIC] = [0x900, 0xdff];

// Folding costs far more than the rest of tokenizing, so recent spellings are found by their hash.
// A slot holds a spelling's length, the two halves of its word's number, and its code units.
const SLOTS = 1 << 15;
const SLOT_SIZE = 32;
const LONGEST_SPELLING = SLOT_SIZE - 3;
const slots = new Uint16Array(SLOTS * SLOT_SIZE);

function tokenAt(
  text: string,
  start: number,
  end: number,
  kind: CharacterClass,
  hash: number,
): Token {
  const slot = (Math.imul(hash, 0x9e3779b1) >>> 17) * SLOT_SIZE;
  const length = end - start;
  if (slots[slot] === length) {
    let at = 0;
    while (at < length && slots[slot + 3 + at] === unitAt(text, start + at)) at++;
    if (at === length) {
      const number = slots[slot + 1] | (slots[slot + 2] << 16);
      return { start, end, kind, key: wordOf(number), number };
    }
  }
  const key = fold(text.slice(start, end));
  const number = numberOf(key);
  if (number === UNNUMBERED) return { start, end, kind, key, number };
  if (length <= LONGEST_SPELLING) {
    slots[slot] = length;
    slots[slot + 1] = number;
    slots[slot + 2] = number >> 16;
    for (let at = 0; at < length; at++) slots[slot + 3 + at] = unitAt(text, start + at);
  }
  return { start, end, kind, key: wordOf(number), number };
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  const { length } = text;
  let end = 0;
  while (end < length) {
    const start = end;
    let hash = unitAt(text, end++);
    if (hash === 32) continue;
    if (hash >= 0xd800 && (hash = text.codePointAt(start)!) > 0xffff) end++;
    const kind = classOf(hash);
    if (kind === SPACE || kind === INVISIBLE) continue;
    const isAscii = hash < 0x80;
    while ((kind === LETTER || kind === DIGIT) && end < length) {
      let code = unitAt(text, end);
      if (kind !== LETTER || code < 97 || code > 122) {
        if (code >= 0xd800) code = text.codePointAt(end)!;
        const next = classOf(code);
        if (next !== DIGIT && (kind !== LETTER || (next !== LETTER && next !== INVISIBLE))) break;
        // Telugu puts its endings straight onto Latin words: "mgకి".
        if (code >= FIRST_INDIC && code <= LAST_INDIC && isAscii) break;
        if (code > 0xffff) end++;
      }
      hash = (Math.imul(hash, 31) + code) | 0;
      end++;
    }
    tokens.push(tokenAt(text, start, end, kind, hash));
  }
  return tokens;
}
