/** What `rows.jsonl` can be turned into. */
export const EXPORT_FORMATS = {
  conll: { title: 'CoNLL', fileName: 'rows.conll', mediaType: 'text/plain' },
  brat: { title: 'brat', fileName: 'rows.brat.zip', mediaType: 'application/zip' },
  'label-studio': {
    title: 'Label Studio',
    fileName: 'rows.label-studio.json',
    mediaType: 'application/json',
  },
  doccano: { title: 'doccano', fileName: 'rows.doccano.jsonl', mediaType: 'application/jsonl' },
  csv: { title: 'CSV', fileName: 'rows.csv', mediaType: 'text/csv' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;
