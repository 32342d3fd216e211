import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cached } from './cache.js';

const SPACY = 'spacy~=3.8.0';
const SCRIPT = fileURLToPath(new URL('train.py', import.meta.url));
const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };

/** Small enough for a laptop, and tried only on the development split, without augmentation. */
export const RECIPE = {
  tok2vec: { width: 64, depth: 2 },
  updates: 400,
  sentencesPerUpdate: 16,
  learnRate: 0.005,
  dropout: 0.1,
};

/** Makes a Python environment with spaCy inside `folder`, and gives its interpreter. */
export function installSpacy(folder) {
  const environment = join(folder, 'venv');
  const python = join(environment, 'bin/python');
  execFileSync('python3', ['-m', 'venv', environment]);
  execFileSync(python, ['-m', 'pip', 'install', '--quiet', SPACY]);
  return python;
}

const plain = ({ text, gold_spans }) => ({
  text,
  spans: gold_spans.map(({ start, end }) => [start, end]),
});

/** `score(rows, seed)` trains on the rows and gives precision, recall and F1 on `test`. */
export function trainerFor(python, test, folder) {
  const runPython = (args, input) =>
    execFileSync(python, args, { input, encoding: 'utf8', env: { ...process.env, ...ONE_THREAD } });
  const version = runPython(['-c', 'import spacy; print(spacy.__version__)']).trim();
  const script = readFileSync(SCRIPT, 'utf8');
  return {
    version,
    score(rows, seed) {
      const job = { train: rows.map(plain), test: test.map(plain), recipe: RECIPE, seed };
      return cached(folder, [version, script, job], () =>
        JSON.parse(runPython([SCRIPT], JSON.stringify(job))),
      );
    },
  };
}
