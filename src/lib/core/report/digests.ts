import { packFor, packSource } from '../languages/registry.js';
import { isNote, type Entry } from '../notes.js';
import { Digest, digestOf } from '../text/hashing.js';
import { canonicalJson } from './report.js';

export function isEmpty(record: object): boolean {
  for (const key in record) if (Object.hasOwn(record, key)) return false;
  return true;
}

/** The parsed input: not the files' names, format or line numbers. */
export function inputDigestOf(entries: readonly Entry[]): string {
  const digest = new Digest();
  let pending = '';
  for (const entry of entries) {
    const fields: unknown[] = [entry.id, entry.group, entry.splits, entry.text?.length ?? null];
    if (isNote(entry)) {
      fields.push(entry.language, entry.containsRealPhi);
      for (const { start, end, label, metadata } of entry.spans) {
        fields.push(start, end, label, isEmpty(metadata) ? '' : canonicalJson(metadata));
      }
    }
    pending += JSON.stringify(fields) + (entry.text ?? '');
    if (pending.length < 1 << 15) continue;
    digest.add(pending);
    pending = '';
  }
  digest.add(pending);
  return digest.finish();
}

const packDigests = new Map<string, string>();

/** The packs of these languages. Every language is read with the shared signs and units. */
export function packsDigestOf(languages: Iterable<string>): string {
  const used = new Set(Array.from(languages, (language) => (packFor(language) ? language : '')));
  const digests = [...used].sort().map((language) => {
    if (!packDigests.has(language)) packDigests.set(language, digestOf(packSource(language)));
    return packDigests.get(language);
  });
  return digestOf(digests.join('\n'));
}
