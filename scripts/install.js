// Installs the locked dependencies unless they are there, so that a fresh clone needs no set-up.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, succeeds } from './commands.js';

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

function isInstalled([path, { version, optional }]) {
  if (path === '' || optional) return true;
  return (
    existsSync(join(ROOT, path, 'package.json')) &&
    readJson(path, 'package.json').version === version
  );
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail('This project needs Node.js 20.19 or later.');

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  // npm hands its own options down to scripts. These would send the install elsewhere, or skip it.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|dry_run|json)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  // No dependency needs its install script, and ours would build everything twice.
  if (!succeeds('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { env })) {
    fail('The dependencies could not be installed.');
  }
}
