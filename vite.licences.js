import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const PLACEHOLDER = '__THIRD_PARTY_LICENCES__';

const bundledFolders = new Set();

function describe(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const text = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
    .join('\n\n');
  return { name: `${name} ${version}`, licence: license ?? '', text };
}

const licences = () => [...bundledFolders].sort().map(describe);

/** Also for scripts that are bundled on their own and then embedded as data. */
export function noteBundled(moduleIds) {
  for (const id of moduleIds) {
    const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/').replace('\0', ''))?.[0];
    if (folder) bundledFolders.add(folder);
  }
}

/** Writes the licence of every package in the library and the command beside them. */
export function thirdPartyLicenceFile() {
  return {
    name: 'third-party-licence-file',
    renderChunk: (_, chunk) => noteBundled(chunk.moduleIds),
    generateBundle() {
      const parts = licences().map(({ name, licence, text }) => `${name} (${licence})\n\n${text}`);
      const source = `${parts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENCES.txt', source });
    },
  };
}

/**
 * Writes the licence of every bundled package into the page. Vite's own list is a separate file and
 * leaves out workers; they are bundled first, so the page's list includes their packages.
 */
export function thirdPartyLicences() {
  return {
    name: 'third-party-licences',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name !== 'ssr',
    renderChunk(code, chunk) {
      noteBundled(chunk.moduleIds);
      if (!code.includes(PLACEHOLDER)) return null;
      return { code: code.replace(PLACEHOLDER, () => JSON.stringify(licences())), map: null };
    },
  };
}
