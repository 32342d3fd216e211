import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { command } from '../../tests/model/weights.js';
import { percent, sample } from './data.js';

/** Without their split, as held-out rows would be skipped. */
export const notesFile = (rows) =>
  rows
    .map(({ id, text, language, gold_spans }) => JSON.stringify({ id, text, language, gold_spans }))
    .join('\n');

/** Back-translates rows with the built command, and gives its report. */
export function backtranslate(rows, pack, pivot) {
  const folder = mkdtempSync(join(tmpdir(), 'guard-model-'));
  try {
    const [input, out] = [join(folder, 'notes.jsonl'), join(folder, 'out')];
    writeFileSync(input, notesFile(rows));
    const { status, stdout, stderr } = command(
      'run',
      input,
      '--model',
      pack,
      '--to',
      pivot,
      '--only',
      'backtranslation',
      '--out',
      out,
    );
    if (status !== 0) throw new Error(stderr);
    return {
      ...JSON.parse(readFileSync(join(out, 'report.json'), 'utf8')),
      fingerprint: stdout.trim().split('\n').at(-1),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Target 4, on one corpus. `scale` multiplies the size of every sample. */
export function measureYield({ data }, weights, corpus, scale) {
  const [women, men] = [/\b(she|her)\b/i, /\b(he|his|him)\b/i];
  const about = (own, other) =>
    data.negex.filter(({ text }) => own.test(text) && !other.test(text));
  const sets = [
    ['negex', data.negex, 200],
    ['negex about women', about(women, men), 60],
    ['negex about men', about(men, women), 60],
    ['ncbi-disease', data.rows('ncbi-disease'), 20],
    ['chia', data.rows('chia'), 20],
    ['meddocan', data.rows('meddocan'), 3],
  ];
  console.log(`\nBack-translation yield, ${weights.name}`);
  for (const [name, rows, count] of sets.filter(([name]) => name.startsWith(corpus))) {
    const route =
      rows[0].language === 'es'
        ? [weights.spanishPack ?? weights.pack, 'en']
        : [weights.pack, weights.language];
    const { notes, totals } = backtranslate(sample(rows, Math.ceil(count * scale)), ...route);
    console.log(
      `  ${name}: ${percent(notes.with_rows, notes.processed)} give a row; sentences ${JSON.stringify(totals.sentences)}`,
    );
  }
}
