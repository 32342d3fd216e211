import { InputError } from '../core/errors.js';
import { LIMITS, MEGABYTE, overLimit } from '../core/input/limits.js';
import type { InputFile } from './source.js';

/** Call it before a file is loaded, so that an oversized one is refused at once. */
export function checkFileSize(name: string, size: number): void {
  if (size > LIMITS.fileMegabytes * MEGABYTE) {
    throw new InputError(`${name}: ${overLimit('fileMegabytes')}`);
  }
}

const HEAD_BYTES = 8000;

function notUtf8(name: string): InputError {
  return new InputError(`${name}: not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”).`);
}

export function decodeText({ name, bytes }: InputFile, keepByteOrderMark = false): string {
  // UTF-16 without a byte-order mark is often valid UTF-8, with every other byte zero.
  if (bytes.subarray(0, 4).includes(0)) throw notUtf8(name);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepByteOrderMark }).decode(bytes);
  } catch {
    throw notUtf8(name);
  }
}

/** The start of a text file, by which its format is known. */
export function headOf(file: InputFile): string {
  return new TextDecoder().decode(file.bytes.subarray(0, HEAD_BYTES));
}

export interface Line {
  text: string;
  number: number;
}

/** Only CR and LF end a line: U+2028 and its like are part of a note. */
export function* linesOf(text: string): Generator<Line> {
  const lineBreak = /\r\n?|\n/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = lineBreak.exec(text);
    yield { text: text.slice(start, found?.index), number };
    start = found ? lineBreak.lastIndex : text.length;
  }
}

/** A note without spans is the same note however its line breaks and edges were saved. */
export function tidyText(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim();
}
