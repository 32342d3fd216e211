export type Fields = Record<string, unknown>;

/** The usual names of each part of a row, best first, as `fieldKey` spells them. */
// prettier-ignore
export const FIELD_NAMES = {
  text: [
    'text', 'notetext', 'reporttext', 'documenttext', 'fulltext', 'clinicalnote', 'clinicalnotes',
    'clinicaltext', 'freetext', 'note', 'notes', 'sentence', 'report', 'content', 'body',
    'narrative', 'transcription', 'document', 'abstract', 'texto', 'texte', 'nota',
  ],
  id: [
    'id', 'noteid', 'docid', 'documentid', 'reportid', 'rowid', 'recordid', 'textid', 'sentenceid',
    'uid', 'uuid', 'pmid', 'nctid',
  ],
  language: ['language', 'lang', 'languagecode', 'locale', 'idioma', 'langue', 'sprache'],
  split: [
    'split', 'sourcesplit', 'datasplit', 'datasetsplit', 'splitname', 'set', 'subset', 'partition',
  ],
  group: [
    'patientid', 'subjectid', 'personid', 'patient', 'mrn', 'patientmrn', 'patientnumber',
    'groupid', 'group',
  ],
  spans: ['goldspans', 'labels', 'entities', 'spans'],
  containsRealPhi: ['containsrealphi'],
} satisfies Record<string, string[]>;

export type FieldName = keyof typeof FIELD_NAMES;

/** Every row of a file has the same few names. */
const knownKeys = new Map<string, string>();
const MOST_KNOWN_KEYS = 1000;

/** `Note ID`, `note_id` and `noteId` are one name. */
export function fieldKey(name: string): string {
  let key = knownKeys.get(name);
  if (key === undefined) {
    key = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
    if (knownKeys.size < MOST_KNOWN_KEYS && name.length <= 40) knownKeys.set(name, key);
  }
  return key;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record's values by `fieldKey`, without those that are null. */
export function byFieldKey(record: Fields): Map<string, unknown> {
  const values = new Map<string, unknown>();
  for (const [name, value] of Object.entries(record)) {
    const key = fieldKey(name);
    if (value != null && (key === name || !values.has(key))) values.set(key, value);
  }
  return values;
}

/** Every value that goes by one of the field's names, best name first. */
export function valuesOf(values: Map<string, unknown>, field: FieldName): unknown[] {
  return FIELD_NAMES[field].filter((key) => values.has(key)).map((key) => values.get(key));
}

/** A string or number as a name: `7` and `" 7"` give `"7"`. Null if blank or of another type. */
export function asName(value: unknown): string | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  return String(value).trim().toWellFormed() || null;
}
