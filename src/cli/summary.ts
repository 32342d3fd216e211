import type { Progress } from '../lib/core/augment/run.js';
import type { Report } from '../lib/core/report/report.js';
import { warn } from './messages.js';

/** Only a terminal gets it: in a log, it would be noise. */
export function showProgress({ done, total }: Progress): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} notes` : ''}`);
}

function printCounts(title: string, counts: Partial<Record<string, number>>): void {
  const found = Object.entries(counts).filter(([, count]) => count);
  const parts = found.sort((a, b) => b[1]! - a[1]!).map(([name, count]) => `${name} ${count}`);
  if (parts.length > 0) console.log(`${title}: ${parts.join(', ')}`);
}

export function printSummary({ notes, totals }: Report, rowsPath: string): void {
  if (notes.nothing_held_out) {
    warn(
      'Nothing is held out. Splitting these rows into training and test data afterwards would leak: use --test-percent or --heldout.',
    );
  }
  console.log(
    `Wrote ${rowsPath}. Rows: ${totals.rows}, from ${notes.with_rows} of ${notes.total} notes.`,
  );
  printCounts('Notes skipped', notes.skipped);
  printCounts('Sentences', totals.sentences);
  printCounts('Refusals', totals.reason_counts);
  printCounts('Rows dropped', totals.dropped_rows);
}
