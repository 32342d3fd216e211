import { byFieldKey, isFields, valuesOf, type Fields } from '../../core/input/fields.js';
import { spanListOf } from '../../core/input/spans.js';
import { listOf, type ToolRow } from './tool-row.js';

const NOT_GOLD = /token|sent|section|pred/;

function isLabelledSpan(value: unknown): boolean {
  if (Array.isArray(value)) return typeof value[0] === 'number' && typeof value[2] === 'string';
  if (!isFields(value) || !('start' in value || 'begin' in value)) return false;
  return 'label' in value || 'type' in value || 'entity_type' in value;
}

/** Any row with a text. Spans under a key of the user's own are taken too, so that none is lost. */
export function readSpanJson(record: Fields): ToolRow {
  const values = byFieldKey(record);
  const spans = (): unknown[] => {
    if (valuesOf(values, 'spans').length > 0) return spanListOf(values);
    const others = [...values]
      .filter(([key]) => !NOT_GOLD.test(key))
      .map(([, list]) => listOf(list));
    return others.find(([first]) => isLabelledSpan(first)) ?? [];
  };
  // `gold_spans` is the key of our own files, whose offsets count code points.
  return { record, spans, unit: values.has('goldspans') ? 'code-points' : null };
}
