import { textOfRecord } from '../../core/input/entry.js';
import type { Fields } from '../../core/input/fields.js';
import { joinTokens, spansOfTags } from './tags.js';
import { listOf, type ToolReader, type ToolRow } from './tool-row.js';

const TAG_KEYS = ['ner_tags', 'ner_tags_str', 'ner_labels', 'ner', 'tags', 'labels', 'label'];

export function taggedRow(record: Fields, tokens: string[], tags: unknown[]): ToolRow {
  const text = textOfRecord(record) ?? joinTokens(tokens);
  return {
    record: { ...record, text },
    spans: () => spansOfTags(text, tokens, tags),
    unit: 'utf-16',
    derived: true,
  };
}

/** Hugging Face's `tokens` and `ner_tags`. */
export const readTokenTags: ToolReader = (record) => {
  const tokens = listOf(record.tokens ?? record.words);
  if (tokens.length === 0 || !tokens.every((token) => typeof token === 'string')) return;
  const lists = TAG_KEYS.map((key) => listOf(record[key]));
  const tags =
    lists.find(([first]) => typeof first === 'string') ??
    lists.find(([first]) => typeof first === 'number');
  return tags && taggedRow(record, tokens, tags);
};
