// Each step of the job, through the library and the command.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACK, command, commandRun, library, median, printTable, rate } from './measure.js';
import { CORPORA } from './workloads.js';

const GLOSSARY_TERMS = 10_000;
const WORDS_IN_TEXT = 1000;

export const everyInput = (workloads) => [
  workloads.head('abstracts', 1),
  ...Object.keys(CORPORA).flatMap((corpus) => [
    workloads.corpus(corpus),
    workloads.corpus(corpus, 10),
  ]),
];

/** A thousand of the corpus's rarer words, so that terms are found, and pairs of its words. */
function writeGlossary(workloads) {
  const words = workloads.words().reverse();
  const terms = Array.from({ length: GLOSSARY_TERMS }, (_, at) =>
    at < WORDS_IN_TEXT
      ? words[at]
      : `${words[at % words.length]} ${words[(at * 7 + Math.floor(at / words.length)) % words.length]}`,
  );
  const path = join(workloads.folder, 'glossary.csv');
  writeFileSync(path, `en,es\n${terms.map((term) => `${term},${term}o\n`).join('')}`);
  return path;
}

export default function measureInterfaces(workloads, targets) {
  const pairsPath = join(workloads.folder, 'pairs.jsonl');
  const [libraryRows, commandRows, runs] = [[], [], new Map()];
  for (const input of everyInput(workloads)) {
    const { name, characters } = input;
    const steps = library('phases', { ...input, pairsPath });
    libraryRows.push({
      Input: name,
      Characters: characters,
      Read: steps.readMs,
      Run: steps.runMs,
      'Run, k chars/s': rate(characters, steps.runMs),
      Rows: steps.rows,
      'Export CoNLL': steps.exportMs,
      Check: steps.checkMs,
      Pairs: steps.pairs,
    });

    const run = commandRun(input, ...BACK);
    assert.equal(run.rows, steps.rows);
    runs.set(name, run);
    const isSmall = !name.includes('×');
    commandRows.push({
      Input: name,
      Run: run.cpuMs,
      'Run, wall': run.wallMs,
      'k chars/s': rate(characters, run.cpuMs),
      MiB: run.megabytes,
      'Both kinds, with CoNLL': isSmall ? commandRun(input, '--export', 'conll').cpuMs : '',
      Check: isSmall && steps.pairs > 0 ? command('check', pairsPath).cpuMs : '',
    });
  }
  printTable(
    'The library, back-translating with the built-in dictionary, in CPU milliseconds.',
    libraryRows,
  );
  printTable('The command, from start to saved files, in CPU milliseconds.', commandRows);

  const growth = Object.keys(CORPORA).map(
    (name) => runs.get(`${name} ×10`).cpuMs / runs.get(name).cpuMs,
  );
  targets.atMost('Ten times the input, worst corpus', Math.max(...growth), 11, '×');
  const withGlossary = commandRun(
    workloads.corpus('abstracts', 10),
    ...BACK,
    '--glossary',
    writeGlossary(workloads),
  );
  targets.atMost(
    'A glossary of 10,000 terms',
    withGlossary.cpuMs / runs.get('abstracts ×10').cpuMs,
    1.5,
    '×',
  );
  const wallOf = (start) => median(Array.from({ length: 5 }, () => start().wallMs));
  targets.atMost(
    'The command starts (--help)',
    wallOf(() => command('--help')),
    300,
    ' ms',
  );
  targets.atMost(
    'The command runs one note',
    wallOf(() => commandRun(workloads.head('abstracts', 1), ...BACK)),
    300,
    ' ms',
  );
}
