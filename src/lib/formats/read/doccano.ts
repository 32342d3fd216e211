import { InputError } from '../../core/errors.js';
import { isFields } from '../../core/input/fields.js';
import { listOf, withoutRepeats, type ToolReader } from './tool-row.js';

function toSpan(span: unknown): unknown {
  if (!isFields(span) || !('start_offset' in span)) return span;
  if (typeof span.label === 'number') {
    throw new InputError('the labels are doccano’s numbers; export with text labels');
  }
  return { start: span.start_offset, end: span.end_offset, label: span.label };
}

export const readDoccano: ToolReader = (record, reading) => {
  const hasOffsetKeys = (span: unknown): boolean => isFields(span) && 'start_offset' in span;
  const lists = [record.label, record.labels, record.entities, record.annotations].map(listOf);
  const spans = lists.find(([first]) => Array.isArray(first) || hasOffsetKeys(first));
  if (!spans || !(spans === record.label || hasOffsetKeys(spans[0]) || 'Comments' in record))
    return;
  reading.notices.add('doccano relations left behind', listOf(record.relations).length);
  reading.notices.add('doccano comments left behind', listOf(record.Comments).length);
  return {
    record,
    spans: () => withoutRepeats(spans.map(toSpan), reading),
    unit: 'utf-16',
    lineBreaksInDoubt: true,
  };
};
