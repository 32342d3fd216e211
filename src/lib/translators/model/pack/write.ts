import { zipSync } from 'fflate';
import { InputError } from '../../../core/errors.js';
import { readModel } from '../engine/read-model.js';
import {
  checkPackSize,
  hashOf,
  MANIFEST_FILE,
  OPTIONAL_FILES,
  PACK_FORMAT_VERSION,
  PACK_LIMITS,
  pathInPack,
  REQUIRED_FILES,
  type Manifest,
  type ModelFiles,
} from './manifest.js';

export interface NamedModel {
  name: string;
  licence: string;
  files: ModelFiles;
}

export interface PlannedDirection {
  source: string;
  target: string;
  prefix: string;
  model: NamedModel;
}

/** Gathers a model's files from a folder or a hub; `read` gives undefined for one that is not there. */
export async function collectFiles(
  model: string,
  read: (file: string) => Promise<Uint8Array | undefined>,
): Promise<ModelFiles> {
  const files: Partial<ModelFiles> = {};
  for (const name of [...REQUIRED_FILES, ...OPTIONAL_FILES]) {
    const bytes = await read(name);
    if (bytes) files[name] = bytes;
    else if (REQUIRED_FILES.some((required) => required === name)) {
      throw new InputError(`${model} has no ${name}.`);
    }
  }
  return files as ModelFiles;
}

/** The same models give the same bytes. One that we could not run is refused here, not at its first use. */
export async function writePack(directions: PlannedDirection[]): Promise<Uint8Array<ArrayBuffer>> {
  const models = [...new Set(directions.map(({ model }) => model))];
  const entries: Record<string, Uint8Array> = {};
  const manifest: Manifest = {
    format_version: PACK_FORMAT_VERSION,
    models: [],
    directions: directions.map((direction) => ({
      ...direction,
      model: models.indexOf(direction.model),
    })),
  };
  for (const [index, { name, licence, files }] of models.entries()) {
    readModel(files);
    const hashes: Record<string, string> = {};
    for (const [file, bytes] of Object.entries(files)) {
      hashes[file] = await hashOf(bytes);
      entries[pathInPack(index, file)] = bytes;
    }
    manifest.models.push({
      name: name.slice(0, 200),
      licence: licence.slice(0, 200),
      max_tokens: PACK_LIMITS.tokens,
      files: hashes,
    });
  }
  entries[MANIFEST_FILE] = new TextEncoder().encode(JSON.stringify(manifest, null, 2));
  // Weights hardly compress, and stored ones open several times faster.
  const zip = zipSync(entries, { level: 0, mtime: '2000-01-01T00:00:00' });
  checkPackSize(zip.length);
  return zip as Uint8Array<ArrayBuffer>;
}
