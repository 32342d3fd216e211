import { InputError } from '../core/errors.js';
import { checkFileSize } from './decode.js';
import { parseJsonBytes } from './json-parse.js';
import type { InputFile } from './source.js';

/** A file that is one JSON value, such as settings or a report. */
export function readJsonDocument(file: InputFile): unknown {
  checkFileSize(file.name, file.bytes.length);
  const { value, fault } = parseJsonBytes(file);
  if (fault !== null) throw new InputError(`${file.name}: ${fault}`);
  return value;
}
