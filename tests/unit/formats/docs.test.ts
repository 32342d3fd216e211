import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIELD_NAMES, fieldKey } from '../../../src/lib/core/input/fields.js';
import { LIMITS, overLimit } from '../../../src/lib/core/input/limits.js';
import { readGlossary } from '../../../src/lib/formats/glossary.js';
import { file, marked, read } from './support.js';

const page = readFileSync('docs/formats.md', 'utf8');
const examples = new Map(
  Array.from(page.matchAll(/```text (\S+)\n(.*?)```/gs), ([, name, text]) => [name, text]),
);

test.each(['notes.jsonl', 'doccano.jsonl', 'tokens.json', 'notes.csv'])(
  'the example %s is the note',
  async (name) => {
    const result = await read(name, examples.get(name));
    expect([result.entries[0].id, ...marked(result)]).toEqual([
      'n1',
      'Patient reports [fever|SYMPTOM].',
    ]);
  },
);

test('the example glossary holds in both directions', async () => {
  const { glossary } = await readGlossary(file('glossary.csv', examples.get('glossary.csv')));
  expect(glossary).toEqual({
    'en>es': { metformin: 'metformina' },
    'es>en': { metformina: 'metformin' },
  });
});

test.each(['text', 'id', 'language', 'split', 'group'])(
  'the names given for the %s are known',
  (field) => {
    const [, names] = new RegExp(`\\|([^|]+)\\| \`--${field}-column`).exec(page);
    expect(FIELD_NAMES[field]).toEqual(expect.arrayContaining(names.split(',').map(fieldKey)));
  },
);

test('the limits are the real ones', () => {
  const stated = Array.from(
    page.matchAll(/^\| +([\d,]+) \| (.*?) +\|$/gm),
    ([, amount, unit]) => `over the limit of ${amount} ${unit}`,
  );
  expect(stated).toEqual(Object.keys(LIMITS).map(overLimit));
});
