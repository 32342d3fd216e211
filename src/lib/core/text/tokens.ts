import { classOf, DIGIT, INVISIBLE, LETTER, SPACE, type CharacterClass } from './characters.js';
import { fold } from './fold.js';
import type { Range } from './range.js';

/** A word (a letter, then letters and digits), a run of digits, or one ideograph or symbol. */
export interface Token extends Range {
  /** The class of its first character. */
  kind: CharacterClass;
  /** Its folded spelling. */
  key: string;
}

// Folding costs far more than the rest of tokenizing, so recent spellings are found by their hash.
const CACHE_SIZE = 1 << 16;
const cachedSpellings = new Array<string>(CACHE_SIZE).fill('');
const cachedKeys = new Array<string>(CACHE_SIZE).fill('');

function keyOf(text: string, start: number, end: number, hash: number): string {
  const slot = (hash ^ (hash >>> 16)) & (CACHE_SIZE - 1);
  const spelling = cachedSpellings[slot];
  if (spelling.length !== end - start || !text.startsWith(spelling, start)) {
    cachedSpellings[slot] = text.slice(start, end);
    cachedKeys[slot] = fold(cachedSpellings[slot]);
  }
  return cachedKeys[slot];
}

const [FIRST_INDIC, LAST_INDIC] = [0x900, 0xdff];

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  while (end < text.length) {
    const start = end;
    let hash = text.codePointAt(start)!;
    const kind = classOf(hash);
    const isAscii = hash < 0x80;
    end += hash > 0xffff ? 2 : 1;
    if (kind === SPACE || kind === INVISIBLE) continue;
    while ((kind === LETTER || kind === DIGIT) && end < text.length) {
      const codePoint = text.codePointAt(end)!;
      const next = classOf(codePoint);
      if (next !== DIGIT && (kind !== LETTER || (next !== LETTER && next !== INVISIBLE))) break;
      // Telugu puts its endings straight onto Latin words: "mgకి".
      if (codePoint >= FIRST_INDIC && codePoint <= LAST_INDIC && isAscii) break;
      hash = (Math.imul(hash, 31) + codePoint) | 0;
      end += codePoint > 0xffff ? 2 : 1;
    }
    tokens.push({ start, end, kind, key: keyOf(text, start, end, hash) });
  }
  return tokens;
}
