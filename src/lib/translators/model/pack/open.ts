import { unzipSync } from 'fflate';
import { InputError } from '../../../core/errors.js';
import { digestOf } from '../../../core/text/hashing.js';
import {
  checkPackSize,
  hashOf,
  MANIFEST_FILE,
  PACK_LIMITS,
  parseManifest,
  pathInPack,
  type Manifest,
  type ModelFiles,
} from './manifest.js';

export interface PackedModel {
  digest: string;
  maxTokens: number;
  files: ModelFiles;
}

export interface Direction {
  source: string;
  target: string;
  prefix: string;
  model: PackedModel;
}

export interface ModelPack {
  /** Covers all that decides a translation, and not the zip's bytes, names or licences. */
  digest: string;
  manifest: Manifest;
  directions: Direction[];
}

export interface PackSummary {
  digest: string;
  name: string;
  licence: string;
  languages: string[];
  pairs: string[];
  bytes: number;
}

function extract(
  zip: Uint8Array,
  wanted: (name: string, size: number) => boolean,
): Record<string, Uint8Array> {
  let total = 0;
  try {
    return unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (!wanted(name, originalSize)) return false;
        checkPackSize((total += Math.max(size, originalSize)));
        return true;
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const startsLikeZip = zip[0] === 0x50 && zip[1] === 0x4b;
    throw new InputError(
      startsLikeZip
        ? 'The model pack is cut short or damaged. Copy or download it again.'
        : 'This is not a model pack: it is not a zip file.',
    );
  }
}

/** Reads a pack and checks every file against its hash. */
export async function openPack(zip: Uint8Array): Promise<ModelPack> {
  checkPackSize(zip.length);
  // Safari unzips a download, and zipping that folder again puts everything one level down.
  const [found] = Object.entries(
    extract(
      zip,
      (name, size) => name.split('/').at(-1) === MANIFEST_FILE && size <= PACK_LIMITS.manifestBytes,
    ),
  );
  if (!found) throw new InputError(`This is not a model pack: it has no ${MANIFEST_FILE}.`);
  const root = found[0].slice(0, -MANIFEST_FILE.length);
  const manifest = parseManifest(found[1]);
  const entries = extract(zip, (name) => name.startsWith(`${root}models/`));

  const models: PackedModel[] = [];
  for (const [index, { files: hashes, max_tokens: maxTokens }] of manifest.models.entries()) {
    const files: Record<string, Uint8Array> = {};
    for (const [name, hash] of Object.entries(hashes)) {
      const path = pathInPack(index, name);
      files[name] = entries[root + path];
      if (!files[name] || (await hashOf(files[name])) !== hash) {
        const fault = files[name] ? 'does not match its hash' : 'is missing';
        throw new InputError(
          `The model pack is damaged: ${path} ${fault}. Copy or download it again.`,
        );
      }
    }
    const digest = digestOf(JSON.stringify([maxTokens, Object.entries(hashes).sort()]));
    models.push({ digest, maxTokens, files: files as ModelFiles });
  }
  const directions = manifest.directions.map((direction) => ({
    ...direction,
    model: models[direction.model],
  }));
  const decisive = directions.map(({ source, target, prefix, model }) => [
    source,
    target,
    prefix,
    model.digest,
  ]);
  return { digest: digestOf(JSON.stringify(decisive.sort())), manifest, directions };
}

export async function openPackFile(file: Blob): Promise<ModelPack> {
  checkPackSize(file.size);
  return openPack(new Uint8Array(await file.arrayBuffer()));
}

export async function describePack(file: Blob): Promise<PackSummary> {
  const { digest, manifest, directions } = await openPackFile(file);
  const listed = (key: 'name' | 'licence'): string =>
    [...new Set(manifest.models.map((model) => model[key]))].join(', ');
  return {
    digest,
    name: listed('name'),
    licence: listed('licence'),
    languages: [...new Set(directions.flatMap(({ source, target }) => [source, target]))],
    pairs: directions.map(({ source, target }) => `${source}>${target}`),
    bytes: file.size,
  };
}
