import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REASONS } from '../../../src/lib/core/reasons.js';
import { testPairs } from '../pairs.js';

const rows = readFileSync('docs/checks.md', 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );

const examples = rows.filter((cells) => cells.length === 3 && cells[0].endsWith('.'));

testPairs(
  'en',
  'en',
  examples
    .map(
      ([source, candidate, verdict]) =>
        `${source} => ${candidate}${verdict === 'accepted' ? '' : ` ! ${verdict}`}`,
    )
    .join('\n'),
);

test('the manual lists every reason, in order, with its sentence', () => {
  expect(rows.filter(([code]) => code in REASONS)).toEqual(Object.entries(REASONS));
});
