import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openPack } from '../../../src/lib/translators/model/pack/open.js';
import { CLI, workspace } from '../cli/support.js';
import { mockHub } from './mock-hub.js';
import { tinyModel } from './tiny-model.js';
import { packOf, TINY_BACKWARD, TINY_FORWARD, tinyPack } from './tiny-pack.js';

const digestAt = async ({ cwd }, name) => (await openPack(readFileSync(join(cwd, name)))).digest;
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));
const NOTES = JSON.stringify({ id: 1, text: 'Patient reports fever since day 1.' });

describe('pack-model', () => {
  async function fromHub(language) {
    const hub = await mockHub();
    onTestFinished(hub.close);
    const folder = workspace();
    const options = { cwd: folder.cwd, env: { ...process.env, HF_ENDPOINT: hub.url } };
    const args = [CLI, 'pack-model', language, '--out', 'pack.zip'];
    const { stderr, code } = await promisify(execFile)(process.execPath, args, options).catch(
      (error) => error,
    );
    return { folder, stderr, code };
  }

  it('downloads both directions, and names their size and licence', async () => {
    const { folder, stderr } = await fromHub('ES');
    expect(stderr).toMatch(/opus-mt-es-en: about \d+ MB, licence Apache-2.0/);
    expect(await digestAt(folder, 'pack.zip')).toBe((await openPack(await tinyPack())).digest);
  });

  it.each([
    ['fr', /download of Xenova\/opus-mt-en-fr .* failed/],
    ['hi', /opus-mt-en-hi has no config.json/],
    ['zh', /refused Xenova\/opus-mt-en-zh \(HTTP 403\)/],
    ['te', /no usable model for "te"/],
  ])('says why %s failed and writes nothing', async (language, message) => {
    const { folder, stderr, code } = await fromHub(language);
    expect([code, folder.list('.')]).toEqual([2, []]);
    expect(stderr).toMatch(message);
  });

  it('makes the same pack from folders', async () => {
    const folder = workspace({
      ...inFolder('a', tinyModel(TINY_FORWARD)),
      ...inFolder('b', tinyModel(TINY_BACKWARD)),
    });
    expect(folder.cli('pack-model es --forward a --backward b --out es.zip').status).toBe(0);
    expect(await digestAt(folder, 'es.zip')).toBe((await openPack(await tinyPack())).digest);
    expect(folder.cli('pack-model es --forward a --backward c --out es.zip').stderr).toMatch(
      /c has no config.json/,
    );
    expect(folder.cli('pack-model es --froward a --out es.zip').stderr).toMatch(/--froward/);
  });
});

describe('run --model', () => {
  it('rewords with the model, reports its digest and verifies', async () => {
    const folder = workspace({ 'notes.jsonl': NOTES, 'es.zip': await tinyPack() });
    expect(
      folder.cli('run notes.jsonl --model es.zip --only backtranslation --out out').status,
    ).toBe(0);
    expect(folder.rows('out/rows.jsonl').map(({ text }) => text)).toEqual([
      'Patient describes fever since day 1.',
    ]);
    expect(folder.read('out/report.json')).toMatch(
      /"translator":\{"digest":"sha256:[0-9a-f]{64}","name":"model"/,
    );
    expect(folder.cli('verify out/report.json notes.jsonl --model es.zip').status).toBe(0);
  });

  it('says so in one line when memory runs out, and leaves the last output whole', async () => {
    const folder = workspace({
      'notes.jsonl': NOTES,
      'es.zip': await tinyPack(),
      'out/rows.jsonl': 'old',
    });
    const args = [
      '--wasm-max-mem-pages=200',
      CLI,
      ...'run notes.jsonl --model es.zip --out out'.split(' '),
    ];
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd: folder.cwd,
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/^The model stopped.*memory.*\n$/);
    expect([status, folder.read('out/rows.jsonl')]).toEqual([2, 'old']);
  });

  it('gives a variant for each pivot language', async () => {
    const french = await packOf(
      tinyModel({ _Patient: '_Malade' }),
      tinyModel({ _Malade: '_The▁patient' }),
      'fr',
    );
    const folder = workspace({
      'notes.jsonl': NOTES,
      'es.zip': await tinyPack(),
      'fr.zip': french,
    });
    folder.cli(
      'run notes.jsonl --model es.zip --model fr.zip --to es,fr --only backtranslation --out out',
    );
    expect(folder.rows('out/rows.jsonl').map(({ text }) => text)).toEqual([
      'Patient describes fever since day 1.',
      'The patient reports fever since day 1.',
    ]);
  });

  it.each([
    ['--model es.zip --to de', /No model pack translates into "de"/],
    ['--model cut.zip', /cut.zip: The model pack is cut short/],
    ['--model absent.zip', /absent.zip: There is no file/],
  ])('refuses %s in one line', async (options, message) => {
    const pack = await tinyPack();
    const folder = workspace({
      'notes.jsonl': NOTES,
      'es.zip': pack,
      'cut.zip': pack.slice(0, 5000),
    });
    const { status, stderr } = folder.cli(`run notes.jsonl ${options} --out out`);
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
  });
});

it('runs the example in docs/models.md', async () => {
  const hub = await mockHub();
  onTestFinished(hub.close);
  const folder = workspace({ 'notes.jsonl': NOTES });
  const [, example] = /```sh\n(.*?)```/s.exec(readFileSync('docs/models.md', 'utf8'));
  const script = example.replace(/^clinical-translation-guard/gm, '"$$NODE" "$$CLI"');
  const env = { ...process.env, HF_ENDPOINT: hub.url, NODE: process.execPath, CLI };
  await promisify(execFile)('sh', ['-ec', script], { cwd: folder.cwd, env });
  expect(folder.read('out/rows.jsonl')).toContain('Patient describes fever');
});
