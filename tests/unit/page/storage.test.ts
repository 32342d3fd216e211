import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundle, unbundle } from '../../../src/lib/storage/bundle.js';
import { isStorageShared } from '../../../src/lib/storage/database.js';
import {
  createRun,
  deleteRun,
  listRuns,
  newRecord,
  readParts,
  updateRun,
} from '../../../src/lib/storage/runs.js';
import { deriveSeal, seal, unseal } from '../../../src/lib/storage/seal.js';

const textsOf = (blobs) => Promise.all(blobs.map((blob) => blob.text()));
const blobsOf = (...texts) => texts.map((text) => new Blob([text]));

test('a bundle gives back its header and blobs', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme' }));
  const property = fc.asyncProperty(texts, texts, async (header, contents) => {
    const opened = await unbundle(bundle(header, blobsOf(...contents)));
    expect([opened.header, await textsOf(opened.blobs)]).toEqual([header, contents]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('data of several pieces is sealed, and opens only with its passphrase', async () => {
  const text = 'no fever. '.repeat(900_000);
  const key = await deriveSeal('caf\u00e9 au lait');
  const sealed = await seal(new Blob([text]), key);
  expect((await sealed.text()).includes('fever')).toBe(false);
  const typedElsewhere = await deriveSeal('cafe\u0301 au lait', key.salt);
  expect((await (await unseal(sealed, typedElsewhere)).text()) === text).toBe(true);
  await expect(unseal(sealed, await deriveSeal('another', key.salt))).rejects.toThrow('passphrase');
});

test('a write from a stale revision, or to a deleted run, changes nothing', async () => {
  const record = newRecord('Run', 2);
  await createRun(record);
  await updateRun(record.id, { revision: 1 }, { parts: blobsOf('job', 'a', 'b'), first: 0 });
  await updateRun(record.id, { revision: 2 }, { parts: blobsOf('c'), first: 1 });
  const stale = updateRun(
    record.id,
    { revision: 2, report: '{}' },
    { parts: blobsOf('d'), first: 1 },
  );
  await expect(stale).rejects.toThrow('Another tab');
  await updateRun(record.id, { name: 'Renamed' });
  expect(await listRuns()).toMatchObject([{ name: 'Renamed', report: null }]);
  expect(await textsOf(await readParts(record, null))).toEqual(['job', 'c']);

  await deleteRun(record.id);
  await expect(updateRun(record.id, {}, { parts: blobsOf('e'), first: 0 })).rejects.toThrow(
    'deleted',
  );
  await expect(readParts(record, null)).rejects.toThrow('not stored');
});

test.each([
  ['http://localhost:4173/', false],
  ['https://guard.example/index.html', false],
  ['https://team.example/guard/', true],
  ['https://team.example/guard.html', true],
  ['file:///index.html', true],
])('whether other pages share the storage of %s', (address, shared) => {
  expect(isStorageShared(new URL(address))).toBe(shared);
});
