import { normalizeLanguage, packFor, packSource } from '../languages/registry.js';
import { isNote, type Entry } from '../notes.js';
import { hasAttributes } from '../protect/projection.js';
import { Digest, digestOf } from '../text/hashing.js';
import { canonicalJson } from './report.js';

/** The parsed input: not the files' names, format or line numbers. */
export function inputDigestOf(entries: readonly Entry[], defaultLanguage: string): string {
  const digest = new Digest();
  let pending = '';
  for (const entry of entries) {
    const fields: unknown[] = [entry.id, entry.group, entry.splits, entry.text?.length ?? null];
    if (isNote(entry)) {
      fields.push(normalizeLanguage(entry.language ?? defaultLanguage), entry.containsRealPhi);
      for (const span of entry.spans) {
        fields.push(
          span.start,
          span.end,
          span.label,
          hasAttributes(span) ? canonicalJson(span.metadata) : '',
        );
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
