import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as library from '../../../src/lib/index.js';

const pathOf = (relative) => fileURLToPath(new URL(`../../../${relative}`, import.meta.url));
const pageOf = (name) => readFileSync(pathOf(`docs/${name}`), 'utf8');
const AsyncFunction = (async () => {}).constructor;

describe.each(['library.md', 'fingerprints.md', '../README.md'])('%s', (name) => {
  const blocksIn = (language) =>
    Array.from(
      pageOf(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
      (match) => match[1],
    );

  test.each(blocksIn('js'))('example %# gives what its arrows say', async (code) => {
    expect.hasAssertions();
    const body = code
      .replace(/import (\{[^}]*\}) from 'clinical-translation-guard'/, 'const $1 = library')
      .replace(/^(.+); \/\/ → (.+)$/gm, 'expect($1).toEqual($2);');
    await new AsyncFunction('library', 'expect', body)(library, expect);
  });

  test('its commands succeed, in order', () => {
    const cwd = mkdtempSync(join(tmpdir(), 'docs-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, 'notes.jsonl'), '{"text": "Patient reports fever."}');
    const script = blocksIn('sh')
      .join('')
      .replace(/^npm .*/gm, '')
      .replace(/^(clinical-translation-guard|node dist\/cli.js)/gm, '"$$NODE" "$$CLI"');
    const env = { ...process.env, NODE: process.execPath, CLI: pathOf('dist/cli.js') };
    expect(
      execFileSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe' }),
    ).toContain('matches');
  });
});

test('library.md lists every setting', () => {
  for (const key of Object.keys(library.DEFAULT_SETTINGS))
    expect(pageOf('library.md')).toContain(`| \`${key}\``);
});
