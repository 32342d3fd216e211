import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '../model/data.js';

/** Texts translated between two writes to the cache. */
const TEXTS_PER_SAVE = 48;

/** The translator behind the command's `--model`, which the library does not export. */
async function openModel(pack, settings) {
  const chunks = new URL('../../dist/chunks/', import.meta.url);
  const name = readdirSync(chunks).find((file) => file.startsWith('model-'));
  const { openModels } = await import(new URL(name, chunks));
  return openModels([pack], settings);
}

/** Keeps every translation on disk, so that runs share them and an interrupted one loses little. */
function remembering(translator, folder, attempts) {
  const { identity, leaningAttempts } = translator;
  const file = join(folder, `translations-${identity.digest.slice(-16)}.jsonl`);
  const known = new Map(existsSync(file) ? readLines(file) : []);
  return {
    identity,
    leaningAttempts,
    attempts: Math.min(attempts, translator.attempts),
    translate: (...request) => translator.translate(...request),
    async translateBatch(texts, source, target, attempt, originals) {
      const keys = texts.map((text, at) =>
        JSON.stringify([source, target, attempt, text, originals?.[at]]),
      );
      const missing = [...keys.keys()].filter((at) => !known.has(keys[at]));
      while (missing.length > 0) {
        const batch = missing.splice(0, TEXTS_PER_SAVE);
        const pick = (items) => items && batch.map((at) => items[at]);
        const translations = await translator.translateBatch(
          pick(texts),
          source,
          target,
          attempt,
          pick(originals),
        );
        const entries = pick(keys).map((key, at) => [key, translations[at]]);
        for (const entry of entries) known.set(...entry);
        appendFileSync(file, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
      }
      return keys.map((key) => known.get(key));
    },
  };
}

export async function openRememberingModel({ pack, settings, folder, attempts }) {
  const { translator, close } = await openModel(pack, settings);
  return { translator: remembering(translator, folder, attempts), close };
}
