import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const PLACEHOLDER = '__THIRD_PARTY_LICENCES__';

const bundledFolders = new Set<string>();

function describe(folder: string): { name: string; licence: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const text = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
    .join('\n\n');
  return { name: `${name} ${version}`, licence: license ?? '', text };
}

/**
 * Writes the licence of every bundled package into the page. Vite's own list is a separate file and
 * leaves out workers; they are bundled first, so the page's list includes their packages.
 */
export function thirdPartyLicences(): Plugin {
  return {
    name: 'third-party-licences',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name !== 'ssr',
    renderChunk(code, chunk) {
      for (const id of chunk.moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/').replace('\0', ''))?.[0];
        if (folder) bundledFolders.add(folder);
      }
      if (!code.includes(PLACEHOLDER)) return null;
      const licences = [...bundledFolders].sort().map(describe);
      return { code: code.replace(PLACEHOLDER, () => JSON.stringify(licences)), map: null };
    },
  };
}
