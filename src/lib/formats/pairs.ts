import { InputError } from '../core/errors.js';
import { asName, byFieldKey, isFields } from '../core/input/fields.js';
import { toLanguageTag } from '../core/input/language.js';
import { LIMITS, overLimit } from '../core/input/limits.js';
import { normalizeSpanAnnotations, spanListOf } from '../core/input/spans.js';
import type { Span } from '../core/notes.js';
import { checkFileSize } from './decode.js';
import { jsonValues } from './json-values.js';
import type { InputFile } from './source.js';

/** A text and its finished translation or rewording. */
export interface Pair {
  source: string;
  candidate: string;
  sourceLanguage: string;
  targetLanguage: string;
  spans: Span[];
}

export type PairRow = { id: string | number | null; where: string } & (
  { pair: Pair } | { problem: string }
);

function toPair(values: Map<string, unknown>): Pair {
  const textOf = (key: string): string => {
    const text = values.get(key);
    if (typeof text !== 'string') throw new InputError(`there is no ${key} text`);
    if (text.length > LIMITS.noteCharacters) throw new InputError(overLimit('noteCharacters'));
    return text;
  };
  const languageOf = (side: string): string => {
    const language = asName(values.get(`${side}language`) ?? values.get(`${side}lang`));
    if (language === null) throw new InputError(`there is no ${side}_language`);
    return toLanguageTag(language);
  };
  const source = textOf('source');
  return {
    source,
    candidate: textOf('candidate'),
    sourceLanguage: languageOf('source'),
    targetLanguage: languageOf('target'),
    spans: normalizeSpanAnnotations(spanListOf(values), source),
  };
}

/** One row for each pair in the file, in order, the malformed ones too. */
export function* readPairs(file: InputFile): Generator<PairRow> {
  checkFileSize(file.name, file.bytes.length);
  for (const { value, fault, line } of jsonValues(file)) {
    const values = byFieldKey(isFields(value) ? value : {});
    const id = values.get('id');
    const row = {
      id: typeof id === 'string' || typeof id === 'number' ? id : null,
      where: `${file.name} line ${line}`,
    };
    try {
      if (fault !== null) throw new InputError(fault);
      yield { ...row, pair: toPair(values) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { ...row, problem: error.message };
    }
  }
}
