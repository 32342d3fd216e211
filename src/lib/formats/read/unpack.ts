import { InputError } from '../../core/errors.js';
import { checkFileSize } from '../decode.js';
import { extensionOf, isFound, isSoughtInFolders, type InputFile } from '../source.js';
import { isWorkbook } from '../xlsx.js';
import { isZip, unzip, type Unzipped } from '../zip.js';

export interface UnpackedFile extends InputFile {
  workbook?: Unzipped;
}

/** What operating systems and Office leave in folders. */
const CLUTTER = /(^|\/)(\.[^/]*|~\$[^/]*|__MACOSX\/.*|)$/;

function open(file: InputFile, isInZip: boolean): UnpackedFile[] {
  if (isFound(file) && !isSoughtInFolders(file.name)) return [file];
  checkFileSize(file.name, file.bytes.length);
  const extension = extensionOf(file.name);
  if (extension === 'zip' && isInZip)
    throw new InputError(`${file.name}: unpack this zip inside a zip`);
  if (!isZip(file) || /^(docx|pptx|od[stp])$/.test(extension)) return [file];
  const parts = unzip(file);
  if (isWorkbook(parts)) return [{ ...file, workbook: parts }];
  if (isInZip) return [file];
  return Object.entries(parts)
    .map(([path, bytes]) => ({ name: `${file.name}/${path.replaceAll('\\', '/')}`, bytes }))
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((part) => open(part, true));
}

/** UTF-16 order differs from code-point order only in where surrogates go. */
function sortKey(name: string): string {
  return name.replace(/[\ud800-\udbff\uffff]/g, '\uffff$&');
}

/** The files, with each zip replaced by its contents, in code-point order. */
export function unpack(files: readonly InputFile[]): UnpackedFile[] {
  return files
    .filter(({ name, chosen }) => chosen || !CLUTTER.test(name))
    .flatMap((file) => open(file, false))
    .map((file) => ({ file, key: sortKey(file.name) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ file }) => file);
}
