/** The most that we accept. Larger input is refused before any work is done on it. */
export const LIMITS = {
  noteCharacters: 2_000_000,
  spansPerNote: 100_000,
  rows: 1_000_000,
  fileMegabytes: 500,
  unzippedMegabytes: 500,
  jsonDepth: 64,
} as const;

export type Limit = keyof typeof LIMITS;

export const MEGABYTE = 1_000_000;

const UNITS: Record<Limit, string> = {
  noteCharacters: 'characters in a note',
  spansPerNote: 'spans in a note',
  rows: 'rows in a run',
  fileMegabytes: 'MB for a file',
  unzippedMegabytes: 'MB for the contents of a zip or XLSX file',
  jsonDepth: 'levels of nesting in JSON',
};

/** For example `over the limit of 1,000,000 rows in a run`. */
export function overLimit(limit: Limit): string {
  const amount = String(LIMITS[limit]).replace(/(?<=\d)(?=(\d{3})+$)/g, ',');
  return `over the limit of ${amount} ${UNITS[limit]}`;
}
