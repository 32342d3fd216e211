import { setFlagsFromString } from 'node:v8';
import { InputError } from '../lib/core/errors.js';
import { isNote, type Entry } from '../lib/core/notes.js';
import { parseSettings, type Settings } from '../lib/core/settings.js';
import type { Translator } from '../lib/core/translator.js';
import { readGlossary } from '../lib/formats/glossary.js';
import { readJsonDocument } from '../lib/formats/json-document.js';
import { readHeldOut, readNotes } from '../lib/formats/read-notes.js';
import { OFFSET_UNITS, type ReadOptions } from '../lib/formats/source.js';
import { DictionaryTranslator } from '../lib/translators/dictionary.js';
import { readInputFile, readInputFiles } from './disk.js';
import { warn } from './messages.js';
import { oneOf, type Values } from './options.js';

const LARGE_INPUT_BYTES = 20_000_000;

const one = { type: 'string' } as const;
const many = { type: 'string', multiple: true } as const;

/** The options that `run` and `verify` share. */
export const FILE_OPTIONS = {
  glossary: one,
  heldout: many,
  model: many,
  settings: one,
  'text-column': one,
  'id-column': one,
  'language-column': one,
  'split-column': one,
  'group-column': one,
  sheet: one,
  offsets: one,
};

export type FileValues = Values<typeof FILE_OPTIONS>;

function readOptionsOf(values: FileValues): ReadOptions {
  return {
    textColumn: values['text-column'],
    idColumn: values['id-column'],
    languageColumn: values['language-column'],
    splitColumn: values['split-column'],
    groupColumn: values['group-column'],
    sheet: values.sheet,
    offsets:
      values.offsets === undefined ? undefined : oneOf('--offsets', values.offsets, OFFSET_UNITS),
  };
}

export async function loadNotes(
  paths: string[],
  values: FileValues,
  outputFolder?: string,
): Promise<Entry[]> {
  if (paths.length === 0) throw new InputError('Name a file or folder of notes. See --help.');
  const files = readInputFiles(paths, outputFolder);
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > LARGE_INPUT_BYTES) {
    // The notes stay in memory, and V8 would let garbage grow to three times their size.
    setFlagsFromString('--heap-growing-percent=30');
  }
  const { entries, notices } = await readNotes(files, readOptionsOf(values));
  for (const entry of entries) if (!isNote(entry)) warn(`invalid_input: ${entry.problem}`);
  notices.forEach(warn);
  return entries;
}

function readSettingsFile(path: string): Settings {
  const document = readJsonDocument(readInputFile(path));
  try {
    return parseSettings(document);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** The settings file, with the glossary and the held-out files added to its lists. */
export async function loadSettings(values: FileValues): Promise<Settings> {
  const settings = values.settings ? readSettingsFile(values.settings) : parseSettings({});
  if (values.glossary) {
    const { glossary, notices } = await readGlossary(readInputFile(values.glossary));
    notices.forEach(warn);
    for (const [pair, terms] of Object.entries(glossary)) {
      settings.glossary[pair] = { ...settings.glossary[pair], ...terms };
    }
  }
  for (const path of values.heldout ?? []) {
    const { ids, texts, groups } = await readHeldOut(readInputFiles([path]), readOptionsOf(values));
    settings.heldout_ids = settings.heldout_ids.concat(ids);
    settings.heldout_texts = settings.heldout_texts.concat(texts);
    settings.heldout_groups = settings.heldout_groups.concat(groups);
  }
  return parseSettings(settings);
}

/** Lends the dictionary or, given packs, their models to `work`. */
export async function withTranslator<T>(
  packs: string[] | undefined,
  settings: Settings,
  work: (translator: Translator) => Promise<T>,
): Promise<T> {
  if (!packs) return work(new DictionaryTranslator());
  const models = await (await import('./model.js')).openModels(packs, settings);
  try {
    return await work(models.translator);
  } finally {
    await models.close();
  }
}
