// Every measurement is a fresh process, so that none is served from another's caches.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function node(script, args) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', new URL('usage.js', import.meta.url).href, pathOf(script), ...args],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    },
  );
  assert.equal(status, 0, output[2]);
  return { wallMs: performance.now() - started, stdout: output[1], ...JSON.parse(output[3]) };
}

export const command = (...args) => node('../../dist/cli.js', args);

/** One of the tasks of library-tasks.js. */
export const library = (task, options) =>
  JSON.parse(node('library-tasks.js', [task, JSON.stringify(options)]).stdout);

/** The command's `run`, checked to have processed every note. */
export function commandRun({ path, to, notes }, ...options) {
  const out = `${path}.out`;
  const usage = command('run', path, '--to', to, '--out', out, ...options);
  const report = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
  rmSync(out, { recursive: true });
  assert.equal(report.notes.processed, notes);
  return {
    ...usage,
    rows: report.totals.rows,
    fingerprint: usage.stdout.trim().split('\n').at(-1),
  };
}

export const BACK = ['--only', 'backtranslation'];

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Thousands of characters per second. */
export const rate = (characters, milliseconds) => Math.round(characters / milliseconds);

export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((column) => row[column])),
  ];
  const spelt = (cell) => (typeof cell === 'number' ? Math.round(cell).toLocaleString('en') : cell);
  console.log(
    `\n${title}\n\n${lines.map((cells) => `| ${cells.map(spelt).join(' | ')} |`).join('\n')}`,
  );
}

/** Collects the measured figures beside their targets. */
export class Targets {
  rows = [];

  atLeast(what, measured, target, unit) {
    this.add(what, measured, `≥ ${target}${unit}`, unit, measured >= target);
  }

  atMost(what, measured, target, unit) {
    this.add(what, measured, `≤ ${target}${unit}`, unit, measured <= target);
  }

  add(what, measured, target, unit, isMet) {
    const figure = measured < 20 ? measured.toFixed(1) : Math.round(measured);
    this.rows.push({
      What: what,
      Target: target,
      Measured: `${figure}${unit}`,
      Met: isMet ? 'yes' : 'no',
    });
  }
}
