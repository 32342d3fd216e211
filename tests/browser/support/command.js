import { execFile } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

/** Runs the command in `folder`. An argument that is `{name, buffer}` is written there first. */
export async function runCommand(folder, ...args) {
  await mkdir(folder, { recursive: true });
  for (const arg of args) if (arg.buffer) await writeFile(join(folder, arg.name), arg.buffer);
  const words = [CLI, 'run', ...args.map((arg) => arg.name ?? arg), '--out', 'out'];
  const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: folder });
  return {
    fingerprint: stdout.trim().split('\n').at(-1),
    rows: await readFile(join(folder, 'out', 'rows.jsonl')),
  };
}
