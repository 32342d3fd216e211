// Times the built library, command and page: `npm run bench -- SHARED_FOLDER [PART]…`.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { printTable, Targets } from './measure.js';
import { Workloads } from './workloads.js';

const PARTS = {
  openmed: './against-openmed.js',
  interfaces: './interfaces.js',
  sizes: './sizes.js',
  page: './page.js',
};
const [shared = '../shared', ...only] = process.argv.slice(2);

if (!existsSync(join(shared, 'data')) || only.some((name) => !(name in PARTS))) {
  console.error(`usage: npm run bench -- SHARED_FOLDER [${Object.keys(PARTS).join('|')}]…`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0]}`);
const folder = mkdtempSync(join(tmpdir(), 'bench-'));
const [workloads, targets] = [new Workloads(shared, folder), new Targets()];
try {
  for (const name of only.length > 0 ? only : Object.keys(PARTS)) {
    await (await import(PARTS[name])).default(workloads, targets);
  }
  printTable('Targets.', targets.rows);
} finally {
  rmSync(folder, { recursive: true });
}
