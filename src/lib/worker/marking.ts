import { diffArrays } from 'diff';
import type { Span } from '../core/notes.js';
import { SYMBOL } from '../core/text/characters.js';
import { Offsets } from '../core/text/offsets.js';
import type { Range } from '../core/text/range.js';
import { tokenize } from '../core/text/tokens.js';
import type { LabelledRange } from './views.js';

const MOST_EDITS_MARKED = 500;

export function inUnits<T extends Range>(text: string, ranges: readonly T[]): T[] {
  const offsets = new Offsets(text);
  return ranges.map((range) => ({
    ...range,
    ...offsets.rangeInUnits(range),
  }));
}

export function labelledRanges(text: string, spans: readonly Span[]): LabelledRange[] {
  return inUnits(text, spans).map(({ start, end, label, text }) => ({ start, end, label, text }));
}

/** The words of `after` that are not in `before`, with neighbours joined. */
export function changedWords(before: string, after: string): Range[] {
  const [from, to] = [before, after].map((text) =>
    tokenize(text).filter((token) => token.kind !== SYMBOL),
  );
  const edits = diffArrays(from, to, {
    comparator: (a, b) => a.key === b.key,
    maxEditLength: MOST_EDITS_MARKED,
  });
  return (edits ?? [])
    .filter((edit) => edit.added)
    .map(({ value }) => ({ start: value[0].start, end: value.at(-1)!.end }));
}

/** For colouring a pivot, which has no offsets: only terms whose place is beyond doubt. */
export function termsFoundIn(text: string, terms: readonly LabelledRange[]): LabelledRange[] {
  return terms.flatMap((term) => {
    const start = text.indexOf(term.text);
    const once = start >= 0 && start === text.lastIndexOf(term.text);
    return once ? [{ ...term, start, end: start + term.text.length }] : [];
  });
}
