import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const readLines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Evenly spread, and the same at every run. */
export function sample(items, count) {
  const length = Math.min(count, items.length);
  return Array.from(
    { length },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / length)],
  );
}

export function dataIn(shared) {
  const rows = (name) => readLines(join(shared, 'data', name, 'rows.jsonl'));
  return {
    rows,
    negex: [...new Map(rows('negex').map((row) => [row.text.toLowerCase(), row])).values()],
    tico: (language) =>
      readLines(join(shared, 'data/tico19/pairs.jsonl')).filter(
        (pair) => pair.source_language === 'en' && pair.target_language === language,
      ),
  };
}

export const percent = (part, whole) =>
  `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
