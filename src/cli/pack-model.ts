import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../lib/core/errors.js';
import { normalizeLanguage } from '../lib/core/languages/registry.js';
import { modelFor, OFFERS, type Offer } from '../lib/translators/model/catalogue.js';
import { parseConfig } from '../lib/translators/model/engine/config.js';
import { downloadPack, HUB } from '../lib/translators/model/pack/download.js';
import { collectFiles, writePack, type NamedModel } from '../lib/translators/model/pack/write.js';
import { writeFileAtomically } from './disk.js';
import { parseOptions } from './options.js';

const LANGUAGES = OFFERS.map(({ language }) => language).join(', ');

const USAGE = `Usage: clinical-translation-guard pack-model LANGUAGE --out FILE [options]

Makes a model pack between English and one of ${LANGUAGES}, by default from Hugging Face.

  --forward FOLDER    a model on disk that translates from English
  --backward FOLDER   a model on disk that translates into English (may be the same)
  --licence NAME      the licence of the models on disk`;

const text = { type: 'string' } as const;
const OPTIONS = { out: text, forward: text, backward: text, licence: text };

async function packFolders(offer: Offer, folders: string[], licence: string): Promise<Uint8Array> {
  const models = new Map<string, NamedModel>();
  for (const folder of new Set(folders)) {
    const files = await collectFiles(folder, (file) =>
      readFile(join(folder, file)).catch(() => undefined),
    );
    models.set(folder, { name: basename(folder), licence, files });
  }
  const nameOf = (language: string): string => (language === 'en' ? 'English' : offer.name);
  return writePack(
    offer.directions.map(({ source, target, prefix }, index) => {
      const model = models.get(folders[index])!;
      const isT5 = parseConfig(model.files['config.json']).model_type === 't5';
      const request = `translate ${nameOf(source)} to ${nameOf(target)}:`;
      return { source, target, model, prefix: isT5 ? request : prefix };
    }),
  );
}

function download(offer: Offer): Promise<Uint8Array> {
  const names = offer.directions.map(({ name }) => name).join(' and ');
  console.error(`Downloading ${names}: about ${offer.megabytes} MB, licence ${offer.licence}.`);
  let shown = 0;
  return downloadPack(offer, {
    hub: process.env.HF_ENDPOINT ?? HUB,
    onProgress(bytes) {
      if (bytes >= shown + 25e6) console.error(`${(shown += 25e6) / 1e6} MB`);
    },
  });
}

export async function packModel(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  const { values, positionals } = parseOptions(args, OPTIONS);
  const { out, forward, backward, licence = 'not stated' } = values;
  if (positionals.length !== 1 || !out) {
    throw new InputError(
      'pack-model needs one language and a file, as in: pack-model es --out es.zip',
    );
  }
  if (!forward !== !backward)
    throw new InputError('Give both --forward and --backward, or neither.');
  const offer = modelFor(normalizeLanguage(positionals[0]));
  if (!offer) {
    throw new InputError(
      `There is no usable model for "${positionals[0]}", only for ${LANGUAGES}. The dictionary needs none.`,
    );
  }
  const pack =
    forward && backward
      ? await packFolders(offer, [resolve(forward), resolve(backward)], licence)
      : await download(offer);
  await writeFileAtomically(out, pack);
  console.log(`Wrote ${out} (${Math.ceil(pack.length / 1e6)} MB).`);
}
