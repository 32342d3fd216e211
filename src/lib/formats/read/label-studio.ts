import { InputError } from '../../core/errors.js';
import { textOfRecord } from '../../core/input/entry.js';
import { isFields, type Fields } from '../../core/input/fields.js';
import type { Reading } from './reading.js';
import { listOf, withoutRepeats, type ToolReader } from './tool-row.js';

function hasLabels(value: unknown): value is Fields {
  return isFields(value) && Array.isArray(value.labels);
}

function spansOf(regions: unknown[], reading: Reading): unknown[] {
  const labelled = regions.filter(hasLabels);
  reading.notices.add(
    'Label Studio choices and relations left behind',
    regions.length - labelled.length,
  );
  const spans = labelled.flatMap(({ start, end, text, labels }) => {
    if (start === undefined) throw new InputError('the Label Studio results have no start and end');
    // Label Studio writes a line break in a span's text as a backslash and an n.
    const surface = typeof text === 'string' && text.includes('\\n') ? null : text;
    return listOf(labels).map((label) => ({ start, end, label, text: surface }));
  });
  return withoutRepeats(spans, reading);
}

/** The ground truth, or else the first annotator's work. */
function regionsOfTask(task: Fields, { notices }: Reading): unknown[] {
  const finished = listOf(task.annotations ?? task.completions)
    .filter(isFields)
    .filter((annotation) => !annotation.was_cancelled);
  const chosen = finished.find((annotation) => annotation.ground_truth) ?? finished[0];
  notices.add('Label Studio annotations by further annotators left behind', finished.length - 1);
  notices.add('Label Studio predictions left behind', listOf(task.predictions).length);
  return listOf(chosen?.result).map((result) => isFields(result) && result.value);
}

function readTask(task: Fields, reading: Reading): ReturnType<ToolReader> {
  const data = isFields(task.data) ? task.data : {};
  const strings = Object.values(data).filter((value) => typeof value === 'string');
  const text = textOfRecord(data) ?? (strings.length === 1 ? strings[0] : null);
  return {
    record: { metadata: task, ...data, text },
    spans: () => spansOf(regionsOfTask(task, reading), reading),
    unit: 'code-points',
  };
}

/** The JSON export, and JSON-MIN, where the labelling control names the key. */
export const readLabelStudio: ToolReader = (record, reading) => {
  const [annotation] = listOf(record.annotations ?? record.completions);
  const isBare = isFields(record.data) && textOfRecord(record) === null;
  if (isBare || (isFields(annotation) && 'result' in annotation)) return readTask(record, reading);
  const lists = Object.values(record).filter((value) => hasLabels(listOf(value)[0]));
  if (lists.length === 0) return;
  return { record, spans: () => spansOf(lists.flat(), reading), unit: 'code-points' };
};
