import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** The tests run what `npm run build` wrote. */
export const CLI = resolve('dist/cli.js');

export const note = (id, more = {}) => ({
  id,
  text: `Patient reports fever and cough. Seen on day ${id}.`,
  gold_spans: [{ start: 16, end: 21, label: 'SYMPTOM' }],
  ...more,
});

/** A folder with these files, in which to run the command. It is removed after the test. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'guard-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    write,
    read,
    rows: (name) =>
      read(name)
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    list: (folder) => readdirSync(join(cwd, folder)).sort(),
    cli: (line) =>
      spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd, encoding: 'utf8' }),
    start(line) {
      const child = spawn(process.execPath, [CLI, ...line.split(' ')], { cwd });
      onTestFinished(() => void child.kill('SIGKILL'));
      return child;
    },
  };
}
