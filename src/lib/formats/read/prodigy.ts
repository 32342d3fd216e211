import { isInHeldOutSplit } from '../../core/heldout/filter.js';
import { toInvalidRow } from '../../core/input/entry.js';
import { isFields } from '../../core/input/fields.js';
import { listOf, type ToolReader } from './tool-row.js';

const BOOKKEEPING = /^(token_start|token_end|_?input_hash|_?task_hash|answer)$/;

function toSpan(span: unknown, tokens: unknown[]): unknown {
  if (!isFields(span)) return span;
  const edge = (side: 'start' | 'end'): unknown => {
    // `token_end` is the last token of the span, not the one after it.
    const token = tokens[span[`token_${side}`] as number];
    return span[side] ?? (isFields(token) ? token[side] : undefined);
  };
  const own = Object.entries(span).filter(([key]) => !BOOKKEEPING.test(key));
  return { ...Object.fromEntries(own), start: edge('start'), end: edge('end') };
}

export const readProdigy: ToolReader = (record, { notices, purpose }) => {
  const { answer = 'accept' } = record;
  const isAnswered = /^(accept|reject|ignore)$/.test(
    typeof record.answer === 'string' ? record.answer : '',
  );
  if (!isAnswered && !('_input_hash' in record)) return;
  if (
    answer !== 'accept' &&
    purpose === 'notes' &&
    !isInHeldOutSplit(toInvalidRow(record, '', ''))
  ) {
    notices.add('Prodigy rows left behind because their answer is not “accept”');
    return null;
  }
  notices.add('Prodigy relations left behind', listOf(record.relations).length);
  const spans = listOf(record.spans).filter((span) => !isFields(span) || span.answer !== 'reject');
  return {
    record,
    spans: () => spans.map((span) => toSpan(span, listOf(record.tokens))),
    unit: 'code-points',
  };
};
