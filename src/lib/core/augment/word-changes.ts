import { isWord } from '../text/layout.js';
import type { Token } from '../text/tokens.js';

export function countWords(tokens: readonly Token[]): number {
  let count = 0;
  for (const token of tokens) if (isWord(token)) count++;
  return count;
}

/** Equal but for case, width and spacing. */
export function spellTheSame(before: readonly Token[], after: readonly Token[]): boolean {
  return before.length === after.length && before.every(({ key }, at) => key === after[at].key);
}

/** How many words differ, whatever their case, spacing and punctuation. A new order counts as one. */
export function countChangedWords(before: readonly Token[], after: readonly Token[]): number {
  let start = 0;
  let [endBefore, endAfter] = [before.length, after.length];
  while (start < endBefore && start < endAfter && before[start].key === after[start].key) start++;
  while (
    endBefore > start &&
    endAfter > start &&
    before[endBefore - 1].key === after[endAfter - 1].key
  ) {
    endBefore--;
    endAfter--;
  }
  const lost = keysOfWords(before, start, endBefore);
  const gained = keysOfWords(after, start, endAfter);
  if (lost.length === 0 || gained.length === 0) return lost.length + gained.length;
  // "follow up" and "followup" differ only in spacing.
  if (lost.join('') === gained.join('')) return 0;

  const spare = new Map<string, number>();
  for (const key of lost) spare.set(key, (spare.get(key) ?? 0) + 1);
  let kept = 0;
  for (const key of gained) {
    const count = spare.get(key);
    if (!count) continue;
    spare.set(key, count - 1);
    kept++;
  }
  return Math.max(1, lost.length - kept, gained.length - kept);
}

function keysOfWords(tokens: readonly Token[], start: number, end: number): string[] {
  const keys: string[] = [];
  for (let at = start; at < end; at++) if (isWord(tokens[at])) keys.push(tokens[at].key);
  return keys;
}
