import { DIGIT, IDEOGRAPH, LETTER } from './characters.js';
import { unitAt } from './code-units.js';
import type { Token } from './tokens.js';

export function isWord({ kind }: Token): boolean {
  return kind === LETTER || kind === DIGIT || kind === IDEOGRAPH;
}

/** How many line breaks `text` has from `start` to `end`. CRLF is one. */
export function lineBreaksIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    const code = unitAt(text, at);
    if (code === 13) count += unitAt(text, at + 1) === 10 ? 0 : 1;
    else if ((code >= 10 && code <= 12) || code === 0x85 || code === 0x2028 || code === 0x2029) {
      count++;
    }
  }
  return count;
}

/** Whether a token follows the one before it with nothing in between. */
export function isAttached(tokens: readonly Token[], index: number): boolean {
  return index > 0 && index < tokens.length && tokens[index].start === tokens[index - 1].end;
}
