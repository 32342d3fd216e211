import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { jsonl } from '../formats/support.js';
import { tinyPack } from '../model/tiny-pack.js';
import { CLI, note, workspace } from './support.js';

const notes = (count) => Array.from({ length: count }, (_, id) => jsonl(note(id))).join('');

/** A folder that holds a finished run, which a failed one must leave as it is. */
function withEarlierRun(count) {
  const space = workspace({ 'few.jsonl': notes(1), 'many.jsonl': notes(count) });
  space.cli('run few.jsonl --out out');
  const results = () => ['rows.jsonl', 'report.json'].map((name) => space.read(`out/${name}`));
  return { ...space, results, earlier: results() };
}

async function stopHalfway({ start, list, cwd }, signal) {
  const child = start('run many.jsonl --out out');
  const partialBytes = () =>
    statSync(
      join(
        cwd,
        'out',
        list('out').find((name) => name.endsWith('.partial')),
      ),
    ).size;
  await vi.waitFor(() => expect(partialBytes()).toBeGreaterThan(0), {
    timeout: 100_000,
    interval: 5,
  });
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
}

const RUN = `"${process.execPath}" "${CLI}" run`;
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', 'dist']).status === 0;

describe.skipIf(process.platform === 'win32')(
  'a run that fails leaves the earlier one whole',
  () => {
    test.each(['SIGINT', 'SIGTERM'])('on %s', async (signal) => {
      const space = withEarlierRun(30_000);
      await stopHalfway(space, signal);
      expect(space.results()).toEqual(space.earlier);
      expect(space.list('out')).toEqual(['report.json', 'rows.jsonl']);
    });

    test('on SIGKILL, and the next run clears away what it left', async () => {
      const space = withEarlierRun(30_000);
      await stopHalfway(space, 'SIGKILL');
      expect(space.results()).toEqual(space.earlier);
      space.cli('run few.jsonl --out out');
      expect(space.list('out')).toEqual(['report.json', 'rows.jsonl']);
    });

    test('at the system’s limit for a file', () => {
      const { cwd, results, earlier, list } = withEarlierRun(300);
      const { status, stderr } = spawnSync(
        'sh',
        ['-c', `ulimit -f 64; ${RUN} many.jsonl --out out`],
        { cwd, encoding: 'utf8' },
      );
      expect([status, stderr]).toEqual([
        2,
        'out/rows.jsonl: the file would be larger than the system allows\n',
      ]);
      expect(results()).toEqual(earlier);
      expect(list('out')).toEqual(['report.json', 'rows.jsonl']);
    });

    test.skipIf(!canMount)('on a full disk', () => {
      const { cwd } = withEarlierRun(300);
      const script = `mkdir disk && mount -t tmpfs -o size=64k none disk && cp out/* disk
      ${RUN} many.jsonl --out disk; echo $?; diff -r out disk && echo unchanged`;
      const { stdout, stderr } = spawnSync('unshare', ['-rm', 'sh', '-c', script], {
        cwd,
        encoding: 'utf8',
      });
      expect([stdout, stderr]).toEqual(['2\nunchanged\n', 'disk/rows.jsonl: the disk is full\n']);
    });
  },
);

test('a killed model run goes on from its finished notes, to the same fingerprint', async () => {
  const space = workspace({ 'many.jsonl': notes(4000), 'es.zip': await tinyPack() });
  const line = 'run many.jsonl --model es.zip --only backtranslation --out';
  const child = space.start(`${line} out`);
  const hasFinishedNotes = () => expect(space.read('out/.unfinished-run.jsonl')).toContain('\n');
  await vi.waitFor(hasFinishedNotes, { timeout: 100_000, interval: 20 });
  child.kill('SIGKILL');
  await once(child, 'exit');
  appendFileSync(join(space.cwd, 'out/.unfinished-run.jsonl'), '\n{"index": 3999, "skip');

  const resumed = space.cli(`${line} out`);
  expect(resumed.stderr).toMatch(/Notes already done: [1-9]/);
  expect(space.list('out')).toEqual(['report.json', 'rows.jsonl']);
  space.cli(`${line} whole`);
  expect(space.read('out/report.json')).toBe(space.read('whole/report.json'));
  expect(JSON.parse(space.read('out/report.json')).totals.rows).toBe(4000);
});
