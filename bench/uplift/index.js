// npm run bench:uplift -- [DATA_FOLDER] [--model PACK] [--pivot es] [--python PATH] [--cache FOLDER]
// Trains a small NER model with and without the rows that the built library makes.
// For a slow model, --attempts N limits its tries per sentence and --model-notes N its abstracts.
// Translations and scores stay in the cache folder, so a second run goes on where the first stopped.
import { mkdirSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DictionaryTranslator } from '../../dist/index.js';
import { dataIn, sample } from '../model/data.js';
import { openRememberingModel } from './model.js';
import { installSpacy, RECIPE, trainerFor } from './ner.js';
import { augment, settingsFor } from './rows.js';
import { printScores, printWording } from './tables.js';

const [SMALL, LARGE] = [50, 150];
const SEEDS = [0, 1, 2];
const DICTIONARY_PIVOT = 'es';

const { values: options, positionals } = parseArgs({
  options: {
    model: { type: 'string' },
    pivot: { type: 'string', default: 'es' },
    attempts: { type: 'string', default: 'Infinity' },
    'model-notes': { type: 'string', default: String(LARGE) },
    python: { type: 'string' },
    cache: { type: 'string', default: join(tmpdir(), 'clinical-translation-guard-uplift') },
  },
  allowPositionals: true,
});

function countOf(name) {
  const count = Number(options[name]);
  if (!(count >= 1)) throw new Error(`--${name} takes a number from 1 up.`);
  return Math.floor(count);
}

const [attempts, modelNotes] = [countOf('attempts'), countOf('model-notes')];
const corpus = dataIn(positionals[0] ?? '../shared').rows('ncbi-disease');
const split = (name) => corpus.filter(({ metadata }) => metadata.split === name);
const large = sample(split('train'), LARGE);
// Any first part of this list is a training set, so the small set is inside the large one.
const abstracts = [...new Set([...sample(large, SMALL), ...large])];

async function cellsOf(size, model) {
  const notes = abstracts.slice(0, size);
  const dictionary = new DictionaryTranslator();
  const additions = {
    nothing: { rows: [] },
    duplicates: { rows: notes },
    'dictionary rows': await augment(notes, settingsFor(DICTIONARY_PIVOT), dictionary),
  };
  if (model) {
    const name = modelNotes < size ? `model rows of the first ${modelNotes}` : 'model rows';
    const translated = (verifier) =>
      augment(notes.slice(0, modelNotes), settingsFor(options.pivot, { verifier }), model);
    additions[name] = await translated(true);
    additions[`${name}, verifier off`] = await translated(false);
  }
  return Object.entries(additions).map(([name, added]) => ({ size, notes, name, ...added }));
}

async function allCells() {
  const { model: pack, pivot, cache: folder } = options;
  const model =
    pack && (await openRememberingModel({ pack, settings: settingsFor(pivot), folder, attempts }));
  try {
    return [
      ...(await cellsOf(SMALL, model?.translator)),
      ...(await cellsOf(LARGE, model?.translator)),
    ];
  } finally {
    await model?.close();
  }
}

mkdirSync(options.cache, { recursive: true });
const python = options.python ?? installSpacy(options.cache);
const trainer = trainerFor(python, split('test'), options.cache);
console.log(`${cpus()[0].model}, spaCy ${trainer.version}, ${JSON.stringify(RECIPE)}`);
console.log(options.model ? `Model: ${options.model}` : 'No --model, so no model rows.');

const cells = [];
for (const cell of await allCells()) {
  console.error(`Training on ${cell.size} abstracts and ${cell.name}…`);
  const scores = SEEDS.map((seed) => trainer.score([...cell.notes, ...cell.rows], seed));
  cells.push({ ...cell, scores });
}
printScores(cells);
printWording(cells);
