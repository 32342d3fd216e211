import { DictionaryTranslator, parseSettings, run, toEntry } from '../../../src/lib/index.js';

/** A record from marked-up text: `{fever|SYMPTOM}` is a span. */
export function note(markedUp, fields = {}) {
  let text = '';
  const spans = [];
  for (const [at, part] of markedUp.split(/\{([^{}|]+)\|([^{}|]+)\}/).entries()) {
    if (at % 3 === 2) spans.at(-1).label = part;
    else {
      const start = Array.from(text).length;
      text += part;
      if (at % 3 === 1) spans.push({ start, end: Array.from(text).length });
    }
  }
  return { text, spans, ...fields };
}

export const textAt = (text, { start, end }) => Array.from(text).slice(start, end).join('');

const WORDS = `patient paciente, reports refiere, has tiene, and y, fever fiebre, cough tos, denies niega,
  without sin, takes toma, mother madre, left izquierdo, right derecho, pain dolor, knee rodilla,
  history antecedentes, family familiares, with con, gout gota, nausea náuseas`;

/** A small Spanish dictionary whose round trip turns "reports" into "describes". */
export function spanish({ out = [], back = [] } = {}) {
  const pairs = WORDS.split(/,\s+/).map((pair) => pair.split(' '));
  const reversed = pairs.map(([english, other]) => [other, english]);
  return new DictionaryTranslator({
    lexicon: {
      'en>es': [...out, ...pairs],
      'es>en': [...back, ['refiere', 'describes'], ...reversed],
    },
  });
}

export async function runOn(records, settings = {}, options = {}) {
  const outcomes = [];
  let rowsJsonl = '';
  const result = await run(
    records.map((record, at) =>
      toEntry(typeof record === 'string' ? note(record) : record, `line ${at}`),
    ),
    parseSettings(settings),
    {
      translator: spanish(),
      onOutcomes(chunk, { rowBytes }) {
        outcomes.push(...chunk);
        rowsJsonl += new TextDecoder().decode(rowBytes);
      },
      ...options,
    },
  );
  const rows = rowsJsonl
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const sentences = outcomes.flatMap(({ variants }) =>
    variants.flatMap((variant) => variant.sentences),
  );
  return { ...result, outcomes, sentences, rowsJsonl, rows, texts: rows.map((row) => row.text) };
}

export const BACK = { outputs: ['backtranslation'] };
export const ONE_WAY = { outputs: ['translation'] };
