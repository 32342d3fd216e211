// Times one task through the built library, in CPU milliseconds: `node library-tasks.js TASK JSON`.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as library from '../../dist/index.js';
import { readLines } from './workloads.js';

async function timed(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1000, result];
}

const dictionaryOf = (path) =>
  new library.DictionaryTranslator(path && { lexicon: JSON.parse(readFileSync(path, 'utf8')) });

async function runOf(entries, to, outputs, onOutcomes) {
  const settings = library.parseSettings({ target_languages: [to], outputs });
  const { report } = await library.run(entries, settings, {
    translator: dictionaryOf(),
    onOutcomes,
  });
  assert.equal(report.notes.processed, entries.length);
}

const TASKS = {
  async augment({ path, to, lexicon, includeTranslations }) {
    const [rows, translator] = [readLines(path), dictionaryOf(lexicon)];
    const options = { translator, targetLanguages: [to], includeTranslations };
    const [cpuMs, examples] = await timed(() =>
      library.augmentSpanAnnotatedExamples(rows, options),
    );
    assert(examples.length > 0);
    return { cpuMs };
  },

  async guard({ path, to, lexicon }) {
    const [rows, translator] = [readLines(path), dictionaryOf(lexicon)];
    const [cpuMs, { report }] = await timed(() =>
      library.guardRoundTripExamples(rows, { translator, pivotLanguage: to }),
    );
    assert(report.accepted > 0 && report.total === rows.length);
    assert.deepEqual(report.skipped_counts, {});
    return { cpuMs };
  },

  /** Also leaves the reworded sentences as pairs, for the command's `check`. */
  async phases({ path, to, pairsPath }) {
    const files = [{ name: 'notes.jsonl', bytes: readFileSync(path) }];
    const [readMs, { entries }] = await timed(() => library.readNotes(files));
    const [lines, pairs] = [[], []];
    const [runMs] = await timed(() =>
      runOf(entries, to, ['backtranslation'], (outcomes) => {
        for (const { index, variants } of outcomes) {
          const { text, language } = entries[index];
          lines.push(...variants[0].rows.map(({ line }) => line));
          for (const { status, start, end, result } of variants[0].sentences) {
            if (status !== 'changed') continue;
            pairs.push({
              id: pairs.length,
              source: text.slice(start, end),
              candidate: result,
              source_language: language,
              target_language: language,
            });
          }
        }
      }),
    );
    const [exportMs] = await timed(() => library.exportRows('conll', lines));
    const [checkMs] = await timed(() => {
      for (const { source, candidate, source_language: language } of pairs) {
        library.checkTranslation(source, candidate, {
          sourceLanguage: language,
          targetLanguage: language,
        });
      }
    });
    writeFileSync(pairsPath, pairs.map((pair) => `${JSON.stringify(pair)}\n`).join(''));
    return { readMs, runMs, exportMs, checkMs, rows: lines.length, pairs: pairs.length };
  },

  /** One note of an awkward shape at two sizes, after a small one has loaded the packs. */
  async shapes() {
    const sentence = 'The patient reports fever and denies cough. ';
    const spansOver = (count) =>
      Array.from({ length: count }, (_, at) => [
        at * sentence.length + 20,
        at * sentence.length + 25,
        'S',
      ]);
    const shapes = {
      'a note of 1 MB': (share) => ({ text: sentence.repeat(24_000 * share) }),
      'a sentence of 1 MB': (share) => ({
        text: sentence.replace('.', ',').repeat(24_000 * share),
      }),
      '5,000 spans': (share) => ({
        text: sentence.repeat(5000 * share),
        spans: spansOver(5000 * share),
      }),
      '1 MB of digits': (share) => ({ text: `Reports ${'7'.repeat(1e6 * share)}.` }),
      '1 MB of numbers': (share) => ({ text: `Reports ${'7 - '.repeat(250_000 * share)}7.` }),
      '1 MB of brackets': (share) => ({ text: `Reports ${'[<{('.repeat(250_000 * share)}.` }),
    };
    const timeOf = async (record) =>
      (await timed(() => runOf([library.toEntry(record, '')], 'es')))[0];
    const rows = [];
    for (const [shape, recordOf] of Object.entries(shapes)) {
      await timeOf(recordOf(0.01));
      rows.push({
        shape,
        tenthMs: await timeOf(recordOf(0.1)),
        wholeMs: await timeOf(recordOf(1)),
      });
    }
    return rows;
  },
};

console.log(JSON.stringify(await TASKS[process.argv[2]](JSON.parse(process.argv[3]))));
