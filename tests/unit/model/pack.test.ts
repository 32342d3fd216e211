import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { startModel } from '../../../src/lib/translators/model/node.js';
import {
  describePack,
  openPack,
  openPackFile,
} from '../../../src/lib/translators/model/pack/open.js';
import { tinyModel } from './tiny-model.js';
import { packOf, tinyPack } from './tiny-pack.js';

const ENCODER = 'onnx/encoder_model_quantized.onnx';
const refusal = (message) => ({ name: 'InputError', message: expect.stringMatching(message) });

let zip;
beforeAll(async () => void (zip = await tinyPack()));

function changed(change) {
  const files = unzipSync(zip);
  const manifest = JSON.parse(strFromU8(files['manifest.json']));
  change(files, manifest);
  return zipSync({ ...files, 'manifest.json': strToU8(JSON.stringify(manifest)) }, { level: 0 });
}

describe('a model pack', () => {
  it('says what it holds, and is written the same every time', async () => {
    expect(await describePack(new Blob([zip]))).toMatchObject({
      name: 'tiny-en-es, tiny-es-en',
      licence: 'Apache-2.0',
      pairs: ['en>es', 'es>en'],
    });
    expect(Buffer.from(await tinyPack()).equals(zip)).toBe(true);
  });

  it('keeps its digest when renamed or zipped again inside a folder', async () => {
    const { digest } = await openPack(zip);
    const renamed = changed((_, manifest) => (manifest.models[0].name = 'other'));
    const inFolder = zipSync({ pack: unzipSync(zip) }, { level: 1 });
    expect((await openPack(renamed)).digest).toBe(digest);
    expect((await openPack(inFolder)).digest).toBe(digest);
  });

  it('changes its digest with whatever changes a translation', async () => {
    const packs = [
      zip,
      changed((_, manifest) => (manifest.directions[0].prefix = '>>pt<<')),
      changed((_, manifest) => (manifest.models[1].max_tokens = 50)),
      await packOf(tinyModel({}), tinyModel({})),
    ];
    const digests = await Promise.all(packs.map(async (pack) => (await openPack(pack)).digest));
    expect(new Set(digests).size).toBe(packs.length);
  });

  it.each([
    ['cut short', () => zip.slice(0, -3000), /cut short/],
    ['not a zip', () => strToU8('{"text": "a note"}'), /not a zip/],
    ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), /no manifest/],
    [
      'another manifest',
      () => zipSync({ 'manifest.json': strToU8('{"name": 1') }),
      /not one of ours/,
    ],
    ['altered', () => changed((files) => files[`models/0/${ENCODER}`][999]++), /encoder.*its hash/],
    [
      'incomplete',
      () => changed((files) => delete files['models/1/config.json']),
      /config.json is missing/,
    ],
    ['newer', () => changed((_, manifest) => (manifest.format_version = 2)), /newer release/],
  ])('is refused when %s', async (_, make, message) => {
    await expect(openPack(make())).rejects.toMatchObject(refusal(message));
  });

  it('is refused unread when it is, or would unzip to, more than the limit', async () => {
    await expect(openPackFile({ size: 601e6 })).rejects.toMatchObject(refusal(/600 MB/));
    const swollen = Buffer.from(zip);
    const firstEntry = swollen.indexOf('PK\x01\x02', zip.length - 2000);
    swollen.writeUInt32LE(700e6, firstEntry + 24);
    await expect(openPack(swollen)).rejects.toMatchObject(refusal(/600 MB/));
  });

  it('gives a clear error or a whole pack for any byte changed in its directory', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 3500 }), fc.nat(255), async (fromEnd, byte) => {
        const damaged = zip.slice();
        damaged[zip.length - fromEnd] = byte;
        const outcome = await openPack(damaged).then(
          ({ directions }) => directions.length,
          ({ name }) => name,
        );
        expect([2, 'InputError']).toContain(outcome);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('of format 1 still opens and translates', async () => {
    const pack = await openPack(readFileSync('tests/fixtures/model-pack-1.zip'));
    expect(pack.digest).toBe(
      'sha256:b8b6f6cce87d29cde0d53dd2dfb1fef4086bd74dfbe9edc09bf89ff67821eb92',
    );
    const { translator, close } = await startModel([pack], { workers: 1 });
    const text = await translator.translate('It shows __OMP0__.', 'en', 'es').finally(close);
    expect(text).toBe('It muestra __OMP0__.');
  });
});

describe('a model that we could not run', () => {
  it.each([
    ['another kind', tinyModel({}, { config: { model_type: 'bart' } }), /unsupported "model_type"/],
    [
      'fewer layers than it says',
      tinyModel({}, { config: { decoder_layers: 3 } }),
      /layers.2.*no int8 weights/,
    ],
    [
      'more layers than it says',
      tinyModel({}, { config: { encoder_layers: 1 } }),
      /do not know.*layers.1/,
    ],
    ['a weight of no known part', tinyModel({}, { extraWeight: true }), /do not know.*embedding/],
    [
      'a web page for a graph',
      { ...tinyModel({}), [ENCODER]: strToU8('<html>Sign in') },
      /not ONNX/,
    ],
  ])('is not packed: %s', async (_, files, message) => {
    await expect(packOf(files, files)).rejects.toMatchObject(refusal(message));
  });
});
