import { openAsBlob } from 'node:fs';
import { InputError } from '../lib/core/errors.js';
import type { Settings } from '../lib/core/settings.js';
import { startModel, type StartedModel } from '../lib/translators/model/node.js';
import { openPackFile, type ModelPack } from '../lib/translators/model/pack/open.js';

async function readPack(path: string): Promise<ModelPack> {
  try {
    return await openPackFile(await openAsBlob(path));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : 'There is no file to read there.';
    throw new InputError(`${path}: ${cause}`);
  }
}

/** The translator behind `--model`. */
export async function openModels(paths: string[], settings: Settings): Promise<StartedModel> {
  const packs = [];
  for (const path of paths) packs.push(await readPack(path));
  return startModel(packs, {
    placeholderTemplate: settings.placeholder_template,
    targetLanguages: settings.target_languages,
    // A model can take minutes over one batch of notes.
    onProgress(done) {
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done} translations so far`);
    },
  });
}
