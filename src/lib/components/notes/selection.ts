import type { Range } from '$lib/core/text/range.js';

/** The selected part of `text`, which `element` shows, without the white space at its ends. */
export function selectedRange(element: HTMLElement, text: string): Range | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  if (!element.contains(range.startContainer)) return undefined;
  const before = document.createRange();
  before.setStart(element, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const from = before.toString().length;
  const words = text.slice(from, from + range.toString().length);
  const start = from + words.length - words.trimStart().length;
  return words.trim() ? { start, end: start + words.trim().length } : undefined;
}

/** For the keyboard: the first place where `words` stand whole and unlabelled, or else at all. */
export function typedRange(words: string, text: string, taken: Range[]): Range | undefined {
  const places: Range[] = [];
  for (let at = text.indexOf(words); words && at >= 0; at = text.indexOf(words, at + 1)) {
    places.push({ start: at, end: at + words.length });
  }
  const isWhole = ({ start, end }: Range): boolean =>
    !/[\p{L}\p{M}\p{N}]/u.test((text[start - 1] ?? '') + (text[end] ?? ''));
  const free = places.filter((a) => !taken.some((b) => a.start < b.end && b.start < a.end));
  return free.find(isWhole) ?? free[0] ?? places[0];
}
