import { isFields } from '../../core/input/fields.js';
import type { ToolReader } from './tool-row.js';

function toSpan(item: unknown): unknown {
  if (!isFields(item) || typeof item.mention !== 'string') return item;
  const { offset, mention, type } = item;
  return {
    start: offset,
    end: Number(offset) + Array.from(mention).length,
    label: type,
    text: mention,
  };
}

/** The `mention_data` of ChineseBLUE and CCKS, which has a start and a text but no end. */
export const readMentions: ToolReader = (record) => {
  const mentions = record.mention_data;
  if (!Array.isArray(mentions)) return;
  return { record, spans: () => mentions.map(toSpan), unit: 'code-points', dropsStrays: true };
};
