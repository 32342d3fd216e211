import { linesOf, tidyText } from '../decode.js';
import { stemOf } from '../source.js';
import type { Reading } from './reading.js';

/** The file is one note. */
export function readPlainText(name: string, text: string, reading: Reading): void {
  reading.add(name, { id: stemOf(name), text: tidyText(text) });
}

/** A held-out text file on its own may be a list, so each line counts as an id and as a text. */
export function readHeldOutList(name: string, text: string, reading: Reading): void {
  readPlainText(name, text, reading);
  for (const line of linesOf(text)) {
    if (line.text.trim() !== '') reading.add(name, { id: line.text, text: line.text });
  }
}
