import { isFields, type Fields } from '../../core/input/fields.js';
import { taggedRow } from './token-tags.js';
import { listOf, type ToolReader, type ToolRow } from './tool-row.js';

/** `[text, {entities}]` as the object that `Doc.to_json()` would write. */
export function fromSpacyPair(value: unknown): unknown {
  if (!Array.isArray(value) || typeof value[0] !== 'string' || !isFields(value[1])) return value;
  const { entities, ...rest } = value[1];
  return { ...rest, text: value[0], ents: entities ?? [] };
}

/** The training format of spaCy 2. */
function readParagraphs(record: Fields): ToolRow {
  const paragraphs = listOf(record.paragraphs).filter(isFields);
  const tokens = paragraphs
    .flatMap(({ sentences }) => listOf(sentences).filter(isFields))
    .flatMap((sentence) => listOf(sentence.tokens).filter(isFields));
  const hasText = paragraphs.every(({ raw }) => typeof raw === 'string');
  return taggedRow(
    { ...record, text: hasText ? paragraphs.map(({ raw }) => raw).join('\n\n') : null },
    tokens.map(({ orth }) => (typeof orth === 'string' ? orth : '')),
    tokens.map(({ ner }) => ner ?? 'O'),
  );
}

export const readSpacy: ToolReader = (record) => {
  if (Array.isArray(record.paragraphs) && !('text' in record)) return readParagraphs(record);
  if (!Array.isArray(record.ents) && !isFields(record.spans)) return;
  const groups = isFields(record.spans) ? Object.values(record.spans) : [record.spans];
  return { record, spans: () => [record.ents, ...groups].flatMap(listOf), unit: 'code-points' };
};
