import { gunzipSync } from 'node:zlib';

const GZIP_START = Buffer.from([0x1f, 0x8b, 8]);

/** All that the page has stored, as another page of the same origin would read it. Blobs are base64. */
export function dumpStorage(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const base64 = async (blob) =>
      btoa(
        Array.from(new Uint8Array(await blob.arrayBuffer()), (b) => String.fromCharCode(b)).join(
          '',
        ),
      );
    const database = await settled(indexedDB.open('clinical-translation-guard'));
    const read = (name, method) => settled(database.transaction(name).objectStore(name)[method]());
    const dump = {
      runs: (await read('runs', 'getAll')).map((run) => ({
        ...run,
        salt: run.salt && [...run.salt],
      })),
      keys: await read('parts', 'getAllKeys'),
      parts: await Promise.all((await read('parts', 'getAll')).map(base64)),
      packs: await read('packs', 'count'),
    };
    database.close();
    return dump;
  });
}

export function restoreStorage(page, dump) {
  return page.evaluate(async ({ runs, keys, parts }) => {
    const request = indexedDB.open('clinical-translation-guard');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(['runs', 'parts'], 'readwrite');
    for (const run of runs) {
      transaction.objectStore('runs').put({ ...run, salt: run.salt && new Uint8Array(run.salt) });
    }
    parts.forEach((part, at) => {
      const bytes = Uint8Array.from(atob(part), (character) => character.charCodeAt(0));
      transaction.objectStore('parts').put(new Blob([bytes]), keys[at]);
    });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, dump);
}

/** Everything in a dump that can be read without a key, compressed data included. */
export function readableText({ runs, parts }) {
  const texts = parts.flatMap((part) => {
    const bytes = Buffer.from(part, 'base64');
    const found = [bytes.toString()];
    for (let at = 0; (at = bytes.indexOf(GZIP_START, at) + 1) > 0;) {
      try {
        found.push(gunzipSync(bytes.subarray(at - 1)).toString());
      } catch {
        // Three bytes of ciphertext that happen to look like gzip.
      }
    }
    return found;
  });
  return [JSON.stringify(runs), ...texts].join('\n');
}
