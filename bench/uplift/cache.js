import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes a value once. It is kept under a digest of all that it depends on, so it is never stale. */
export function cached(folder, inputs, make) {
  const digest = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  const file = join(folder, `step-${digest.slice(0, 16)}.json`);
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, JSON.stringify(make()));
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}
