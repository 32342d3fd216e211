import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as library from '../../dist/index.js';

const { EXPORT_FORMATS, exportRows, holdOut, InputError, readGlossary, readNotes } = library;

function filesAt(path) {
  if (!statSync(path).isDirectory()) return [{ name: path, bytes: readFileSync(path) }];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/** Without the one Chia document that is blank: both of its forms are refused as having no text. */
const linesAt = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line && !/"text":"( |\\n)*"/.test(line.slice(0, 50)));
const goldAt = (path) => linesAt(path).map((line) => JSON.parse(line));
const notesAt = async (path) => (await readNotes(filesAt(path))).entries;
const sorted = (keys) => JSON.stringify(keys.sort());
const surface = (text, { start, end }) => Array.from(text).slice(start, end).join('');

const exactly = (text, spans) => text + sorted(spans.map((s) => `${s.start} ${s.end} ${s.label}`));
/** For formats that keep no spacing or no line-break style. */
const bySurface = (text, spans) =>
  sorted([...new Set(spans.map((s) => `${s.label} ${surface(text, s).replace(/\s/g, '')}`))]);

/** How many gold rows have a note of their own that looks the same. */
function countSame(gold, entries, view) {
  const left = new Map();
  for (const { text, spans } of entries.filter((entry) => entry.spans)) {
    left.set(view(text, spans), (left.get(view(text, spans)) ?? 0) + 1);
  }
  return gold.filter(({ text, gold_spans }) => {
    const key = view(text, gold_spans);
    return left.set(key, (left.get(key) ?? 0) - 1).get(key) >= 0;
  }).length;
}

async function* nativeFiles(data) {
  const sets = [
    ['chia', ['brat']],
    ['meddocan', ['brat']],
    ['ncbi-disease', ['pubtator']],
    ['cmedqaner', ['native/dev.json', 'native/test.json']],
  ];
  for (const [set, paths] of sets) {
    const gold = goldAt(join(data, set, 'rows.jsonl'));
    const { entries } = await readNotes(paths.flatMap((path) => filesAt(join(data, set, path))));
    yield [
      `${set}/${paths}: notes with the text and spans of rows.jsonl`,
      countSame(gold, entries, exactly),
      gold.length,
    ];
  }
  for (const path of [
    'ncbi-disease/conll/test.tsv',
    'cmedqaner/native/dev.txt',
    'cmedqaner/native/test.txt',
  ]) {
    const spans = (await notesAt(join(data, path))).flatMap((note) => note.spans);
    const begins = linesAt(join(data, path)).filter((line) => /\sB[-_]/.test(line));
    yield [`${path}: spans, of B tags`, spans.length, begins.length];
  }
  for (const path of filesAt(join(data, 'neurotrialner'))
    .map(({ name }) => name)
    .filter((name) => /\.json/.test(name))) {
    const entries = await notesAt(path);
    const rows = goldAt(path);
    const same = rows.filter(({ text, spans = [], ner_tags }, at) =>
      ner_tags
        ? entries[at].spans?.length === ner_tags.filter((tag) => tag.startsWith('B-')).length
        : exactly(text, spans) === exactly(entries[at].text, entries[at].spans ?? []),
    );
    yield [`neurotrialner/${basename(path)}: rows with their spans`, same.length, rows.length];
  }
}

/** The first note's span texts, or the cause of the refusal. */
const TOOL_EXPORTS = {
  'doccano/docs-export-entities.jsonl': /^Google\|September 4, 1998\|Larry Page\|Sergey Brin$/,
  'doccano/docs-export-label.jsonl': /^EU\|German$/,
  'doccano/docs-old-annotations.jsonl': /line 1: the labels are doccano’s numbers/,
  'doccano/docs-old-labels.jsonl': /line 1: not valid JSON/,
  'doccano/fixture-duplicate-span.jsonl': /^e$/,
  'doccano/medkit-relation_extraction.jsonl': /^medkit\|2022$/,
  'doccano/medkit-relation_extraction_wrong_character.jsonl': /^medkit\|2022$/,
  'doccano/medkit-sequence_labeling.jsonl': /^medkit\|2022$/,
  'label-studio/chart-review-sublabels.json': /no start and end/,
  'label-studio/chart-review-three-annotators.json': /no start and end/,
  'spacy/spancat-train.json': /^Shaka Khan$/,
  'spacy/train-tuples.json': /^Shaka Khan$/,
};

async function* toolExports(data) {
  let right = 0;
  for (const [path, expected] of Object.entries(TOOL_EXPORTS)) {
    const outcome = await notesAt(join(data, 'tool-exports', path)).then(
      ([first]) => first.problem ?? first.spans.map((span) => span.text).join('|'),
      (error) => error instanceof InputError && error.message,
    );
    if (expected.test(outcome)) right++;
    else console.log(`${path}: ${outcome}`);
  }
  yield [
    'tool-exports: files read rightly or refused with their cause',
    right,
    Object.keys(TOOL_EXPORTS).length,
  ];

  const lists = filesAt(join(data, 'tico19-terms/native'));
  const glossaries = await Promise.all(lists.map(readGlossary));
  const loaded = glossaries.filter(({ glossary }, at) => {
    const target = /en[-_]([a-z]{2})/.exec(basename(lists[at].name))[1];
    return Object.keys(glossary[`en>${target}`] ?? {}).length > 250;
  });
  yield ['tico19-terms/native: glossaries with over 250 terms', loaded.length, lists.length];
}

async function* roundTrips(data) {
  for (const set of ['ncbi-disease', 'chia', 'meddocan', 'jmed-mrner']) {
    const path = join(data, set, 'rows.jsonl');
    const gold = goldAt(path);
    for (const format of Object.keys(EXPORT_FORMATS)) {
      const { fileName, parts, notices } = await exportRows(format, linesAt(path));
      const { entries } = await readNotes([{ name: fileName, bytes: Buffer.concat(parts) }]);
      const lossy = Number(/lost overlapping.*: (\d+)/.exec(notices.join('\n'))?.[1] ?? 0);
      const same = Math.min(gold.length, countSame(gold, entries, bySurface) + lossy);
      const note = lossy ? ` (${lossy} announced as losing overlaps)` : '';
      yield [`${set} through ${format} and back${note}`, same, gold.length];
    }
  }
}

/** Every tenth word replaced, and the first sentence dropped. */
const edited = (text) =>
  text
    .slice(text.indexOf('. ') + 2)
    .split(' ')
    .map((word, at) => (at % 10 === 9 ? 'other' : word))
    .join(' ');

async function* heldOutData(data) {
  for (const set of ['ncbi-disease', 'meddocan']) {
    const notes = await notesAt(join(data, set, 'rows.jsonl'));
    const { skipped, holdsText } = holdOut(notes);
    const isTrain = (at) => notes[at].splits[0] === 'train';
    const train = skipped.filter((_, at) => isTrain(at));
    const test = notes.filter((_, at) => !isTrain(at));
    yield [`${set}: training notes kept`, train.filter((reason) => !reason).length, train.length];
    yield [
      `${set}: dev and test notes held out`,
      skipped.filter((reason, at) => reason && !isTrain(at)).length,
      test.length,
    ];
    yield [
      `${set}: edited copies of them caught`,
      test.filter(({ text }) => holdsText(edited(text))).length,
      test.length,
    ];
  }
}

export default async function evaluateFormats(shared) {
  console.log('| Formats and held-out data | Right | Of |\n|---|---:|---:|');
  let passed = true;
  for (const measure of [nativeFiles, toolExports, roundTrips, heldOutData]) {
    for await (const [name, right, total] of measure(join(shared, 'data'))) {
      console.log(`| ${name} | ${right} | ${total} |${right === total ? '' : ' FAILED'}`);
      passed &&= right === total;
    }
  }
  return passed;
}
