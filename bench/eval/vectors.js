import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as library from '../../dist/index.js';
import { DIVERGENCES } from './vectors-divergences.js';

/** OpenMed does not protect drug names. */
const OPENMED_KINDS = library.PROTECTED_KINDS.filter((kind) => kind !== 'medication');

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const camelKeys = (record) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [camelCase(key), value]));

function translatorOf({ lexicon, edits = [], ...fixed }) {
  if ('throws' in fixed) {
    return () => {
      throw new Error(fixed.throws);
    };
  }
  if ('returns' in fixed) return () => fixed.returns;
  const dictionary = new library.DictionaryTranslator(
    lexicon === 'default' ? {} : { lexicon: lexicon ?? {} },
  );
  return (text, source, target) =>
    edits
      .filter(({ leg }) => leg === `${source}>${target}`)
      .reduce(
        (output, { find, replace }) => output.replaceAll(find, () => replace),
        dictionary.translate(text, source, target),
      );
}

async function replay({ op, input, config, translator: description }) {
  const { text, examples, ...options } = camelKeys(input);
  const guardOptions = { protectedKinds: OPENMED_KINDS, ...camelKeys(config) };
  const translator = translatorOf(description);
  if (op === 'augment') {
    const all = { ...options, ...guardOptions, translator, containsRealPhi: false };
    const rows = await library.augmentSpanAnnotatedExamples(examples, all);
    return {
      ids: rows.map(({ id }) => id),
      trainingItems: rows.map((row) => row.toTrainingItem()),
    };
  }
  const guard = new library.TranslationGuard(translator, guardOptions);
  if (op !== 'guard_examples') return guard[camelCase(op)](text, options);
  const { accepted, report } = await guard.guardExamples(examples, options);
  return { report: report.toDict(), trainingItems: accepted.map((row) => row.toTrainingItem()) };
}

/** The paths at which `actual` lacks what is expected. It may add keys, and reasons after theirs. */
function differences(expected, actual, path) {
  if (/(^|\.)reasons$/.test(path) && expected.length > 0)
    actual = actual?.slice(0, expected.length);
  const areAlike =
    typeof expected === 'object' &&
    expected &&
    typeof actual === 'object' &&
    actual &&
    (!Array.isArray(expected) || expected.length === actual.length);
  if (!areAlike || /(^|\.)(reasons|warnings)$/.test(path)) {
    return isDeepStrictEqual(expected, actual) ? [] : [{ path, expected, actual }];
  }
  return Object.entries(expected).flatMap(([key, value]) =>
    differences(value, actual[path ? key : camelCase(key)], path ? `${path}.${key}` : key),
  );
}

const covers = (pattern, path) =>
  new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '[^.]+')}(\\.|$)`).test(path);

export default async function replayVectors(shared) {
  const lines = readFileSync(join(shared, 'cases/openmed-vectors.jsonl'), 'utf8')
    .trim()
    .split('\n');
  const table = {};
  const faults = [];
  const unused = new Set(DIVERGENCES.flatMap(({ vectors }) => Object.keys(vectors)));
  for (const vector of lines.map((line) => JSON.parse(line))) {
    const actual = await replay(vector).catch((error) => ({
      error: error.code ?? String(error.stack),
    }));
    const found = differences(vector.expect, actual, '');
    const listed = DIVERGENCES.flatMap(({ vectors }) => vectors[vector.name] ?? []);
    unused.delete(vector.name);
    const problems = [
      ...found
        .filter(({ path }) => !listed.some((pattern) => covers(pattern, path)))
        .map(
          ({ path, expected, actual }) =>
            `${path} is ${JSON.stringify(actual)?.slice(0, 200)}, not ${JSON.stringify(expected).slice(0, 200)}`,
        ),
      ...listed
        .filter((pattern) => !found.some(({ path }) => covers(pattern, path)))
        .map((pattern) => `${pattern} no longer diverges`),
    ];
    faults.push(...problems.map((problem) => `${vector.name}: ${problem}`));
    table[vector.op] ??= { match: 0, 'known divergence': 0, fail: 0 };
    table[vector.op][
      problems.length > 0 ? 'fail' : found.length > 0 ? 'known divergence' : 'match'
    ]++;
  }
  faults.push(...Array.from(unused, (name) => `${name}: there is no such vector`));

  console.log("OpenMed's recorded calls, replayed");
  console.table(table);
  for (const { reason, vectors } of DIVERGENCES)
    console.log(`- ${reason} (${Object.keys(vectors).length})`);
  for (const fault of faults) console.log(`FAIL ${fault}`);
  return faults.length === 0;
}
