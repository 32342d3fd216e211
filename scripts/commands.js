import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command in view of the user, and says whether it succeeded. Windows' npm needs a shell. */
export function succeeds(command, options = {}) {
  return spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true, ...options }).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
