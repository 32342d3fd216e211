// How many rows the command's back-translations give on public corpora, and that their spans hold.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const CORPORA = [
  { name: 'ncbi-disease', to: 'es', leastNotes: 90, leastSentences: 30 },
  { name: 'chia', to: 'es' },
  { name: 'meddocan', to: 'en' },
];

const readLines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const isTraining = (note) => (note.metadata?.split ?? note.split ?? 'train') === 'train';
const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;

function runCommand(input, to) {
  const out = mkdtempSync(join(tmpdir(), 'yield-'));
  try {
    execFileSync(
      process.execPath,
      [CLI, 'run', input, '--to', to, '--only', 'backtranslation', '--out', out],
      { stdio: 'pipe' },
    );
    return {
      rows: readLines(join(out, 'rows.jsonl')),
      report: JSON.parse(readFileSync(join(out, 'report.json'), 'utf8')),
    };
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** Every span of the source is in the row, and points at the source's text. */
function spansHold(note, row) {
  const [before, after] = [Array.from(note.text), Array.from(row.text)];
  const expected = note.gold_spans.map(({ start, end, label }) => [
    start,
    end,
    label,
    before.slice(start, end).join(''),
  ]);
  const actual = row.gold_spans.map(({ start, end, label, metadata }) => [
    metadata.projected_from_start,
    metadata.projected_from_end,
    label,
    after.slice(start, end).join(''),
  ]);
  const spelt = (spans) =>
    spans
      .map((span) => JSON.stringify(span))
      .sort()
      .join();
  return spelt(expected) === spelt(actual);
}

export default async function measureYield(shared) {
  const table = {};
  for (const { name, to, leastNotes = 0, leastSentences = 0 } of CORPORA) {
    const input = join(shared, 'data', name, 'rows.jsonl');
    const notes = new Map(readLines(input).map((note) => [note.id, note]));
    const { rows, report } = runCommand(input, to);
    const { changed, unchanged, frozen, refused } = report.totals.sentences;
    const sentences = changed + unchanged + frozen + refused;
    const training = [...notes.values()].filter(isTraining).length;
    const changedRows = rows.filter((row) => row.text !== notes.get(row.source_id).text);
    const faults =
      report.notes.skipped.invalid_input -
      [...notes.values()].filter(({ text }) => text.trim() === '').length +
      rows.filter(
        (row) => !isTraining(notes.get(row.source_id)) || !spansHold(notes.get(row.source_id), row),
      ).length;
    const [notesShare, sentencesShare] = [
      percent(changedRows.length, training),
      percent(changed, sentences),
    ];
    table[name] = {
      'training notes': training,
      'with a row %': notesShare,
      'reworded %': sentencesShare,
      'frozen %': percent(frozen, sentences),
      'refused %': percent(refused, sentences),
      'words changed %': report.totals.changed_percent,
      faults,
      passes: faults === 0 && notesShare >= leastNotes && sentencesShare >= leastSentences,
    };
  }
  console.log(
    'Back-translation with the built-in dictionary. A fault is an unread note, a held-out row or a moved span.',
  );
  console.table(table);
  return Object.values(table).every(({ passes }) => passes);
}
