import { InputError } from '../core/errors.js';
import { heldOutListsOf } from '../core/heldout/filter.js';
import { isNote, type Entry } from '../core/notes.js';
import { decodeText, headOf } from './decode.js';
import { parseDelimited } from './delimited.js';
import { readBrat } from './read/brat.js';
import { notesHeaderScore } from './read/columns.js';
import { looksLikeConll, readConll } from './read/conll.js';
import { looksLikeJson, readJson } from './read/json.js';
import { splitsByPath } from './read/path-splits.js';
import { readHeldOutList, readPlainText } from './read/plain-text.js';
import { looksLikePubtator, readPubtator } from './read/pubtator.js';
import { COLUMN_OPTIONS, Reading } from './read/reading.js';
import { looksLikeTable, readTables } from './read/table.js';
import { unpack, type UnpackedFile } from './read/unpack.js';
import {
  extensionOf,
  flagOf,
  isFound,
  isSoughtInFolders,
  withoutExtension,
  type InputFile,
  type ReadOptions,
} from './source.js';
import { parseWorkbook } from './xlsx.js';

type TextReader = (name: string, text: string, reading: Reading) => void;

const FORMATS = 'JSON, JSONL, CSV, TSV, XLSX, brat, CoNLL, PubTator or plain text';

const readDelimited: TextReader = (name, text, reading) =>
  readTables(name, [parseDelimited(name, text, notesHeaderScore(reading))], reading);

const CONLL_EXTENSION = /^(conll|iob|bio$|bmes)/;

/** `.txt` and `.tsv` are each used for several formats, so the content decides. */
function textReaderFor(extension: string, head: string, plain: TextReader): TextReader | undefined {
  if (looksLikePubtator(head)) return readPubtator;
  if (CONLL_EXTENSION.test(extension) || looksLikeConll(head)) return readConll;
  if (/^(csv|tsv|tab)$/.test(extension) || looksLikeTable(head)) return readDelimited;
  return /^(txt|text|md|)$/.test(extension) ? plain : undefined;
}

async function readFile(file: UnpackedFile, isAlone: boolean, reading: Reading): Promise<void> {
  const { name } = file;
  if (file.workbook) return readTables(name, await parseWorkbook(name, file.workbook), reading);
  const extension = extensionOf(name);
  if (isFound(file) && !isSoughtInFolders(name)) return;
  const head = headOf(file);
  if (/json/.test(extension) || (looksLikeJson(head) && !CONLL_EXTENSION.test(extension)))
    return readJson(file, reading);
  const plain = isAlone && reading.purpose === 'heldout' ? readHeldOutList : readPlainText;
  const read = textReaderFor(extension, head, plain);
  if (!read) throw new InputError(`${name}: not a format for notes. Save it as ${FORMATS}.`);
  read(name, decodeText(file), reading);
}

async function readFiles(given: readonly InputFile[], reading: Reading): Promise<void> {
  const files = unpack(given);
  const byStem = (extension: string): Map<string, InputFile> =>
    new Map(
      files
        .filter(({ name }) => extensionOf(name) === extension)
        .map((file) => [withoutExtension(file.name), file]),
    );
  const [texts, annotations] = [byStem('txt'), byStem('ann')];
  const splitOf = splitsByPath(files.map(({ name }) => name));

  for (const file of files) {
    const first = reading.entries.length;
    const stem = withoutExtension(file.name);
    if (file === annotations.get(stem)) {
      if (!texts.has(stem))
        reading.refuse(file.name, null, 'the .txt file of these annotations is missing');
    } else if (file === texts.get(stem) && annotations.has(stem)) {
      readBrat(file, annotations.get(stem)!, reading);
    } else await readFile(file, files.length === 1, reading);

    const isEmpty = reading.entries.length === first && file !== annotations.get(stem);
    if (isEmpty && files.length > 1) reading.notices.add('Files left behind that hold no notes');
    const split = splitOf(file.name);
    if (split === undefined) continue;
    for (const entry of reading.entries.slice(first)) entry.splits.push(split);
    reading.notices.add(
      'Notes held out for the name of their file or folder',
      reading.entries.length - first,
    );
  }
  if (reading.entries.length === 0) {
    const source = given.length === 1 ? given[0].name : 'The input';
    throw new InputError([`${source} holds no notes`, ...reading.notices.list()].join('. '));
  }
}

/** Reads notes in any format that we know, in the code-point order of the files' names. */
export async function readNotes(
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<{ entries: Entry[]; notices: string[] }> {
  const reading = new Reading(options);
  await readFiles(files, reading);
  const { entries } = reading;
  for (const column of reading.namedColumns.keys()) {
    if (reading.foundColumns.has(column)) continue;
    throw new InputError(
      `No file has the ${column} column that ${flagOf(COLUMN_OPTIONS[column])} names`,
    );
  }
  if (!entries.some(isNote) && !isNote(entries[0])) {
    throw new InputError(`No row can be read. ${entries[0].problem}`);
  }
  return { entries, notices: reading.notices.list() };
}

/** The ids, texts and groups of any notes files, or of a list of ids. Spans play no part. */
export async function readHeldOut(
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<ReturnType<typeof heldOutListsOf>> {
  const reading = new Reading({ ...options, sheet: undefined }, 'heldout');
  await readFiles(files, reading);
  // A row that tells nothing would go on to leak, with no sign of it.
  for (const entry of reading.entries) {
    if (!isNote(entry) && (entry.id ?? entry.text ?? entry.group) === null) {
      throw new InputError(`A held-out row cannot be read. ${entry.problem}`);
    }
  }
  return heldOutListsOf(reading.entries);
}
