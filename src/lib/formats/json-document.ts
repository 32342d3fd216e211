import { InputError } from '../core/errors.js';
import { checkFileSize, decodeText } from './decode.js';
import { parseJson } from './json-values.js';
import type { InputFile } from './source.js';

/** A file that is one JSON value, such as settings or a report. */
export function readJsonDocument(file: InputFile): unknown {
  checkFileSize(file.name, file.bytes.length);
  const { value, fault } = parseJson(decodeText(file));
  if (fault !== null) throw new InputError(`${file.name}: ${fault}`);
  return value;
}
