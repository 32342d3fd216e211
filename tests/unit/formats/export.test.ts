import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exportRows } from '../../../src/lib/formats/export.js';

async function exported(format, ...rows) {
  const { parts, notices } = await exportRows(
    format,
    rows.map((row) => JSON.stringify(row)),
  );
  const bytes = Buffer.concat(parts);
  return { bytes, text: bytes.toString(), notices };
}

const row = {
  id: 'n1',
  source_id: 's1',
  language: 'en',
  text: '🤒 Chest\r\npain, 37.5 C',
  gold_spans: [
    [2, 13, 'BODY SIGN'],
    [9, 13, 'PAIN'],
  ],
  metadata: { group: 'p1', transform: 'backtranslation:en->es->en' },
};

test('CoNLL keeps the outer span and says how many rows lost one', async () => {
  const { text, notices } = await exported('conll', row, {
    id: 'n2',
    text: 'nonviral',
    gold_spans: [[3, 8, 'X']],
  });
  expect(text).toBe(
    '🤒\tO\nChest\tB-BODY_SIGN\npain\tI-BODY_SIGN\n,\tO\n37.5\tO\nC\tO\n\nnon\tO\nviral\tB-X\n\n',
  );
  expect(notices).toEqual([
    'Rows that lost overlapping or blank spans, which CoNLL cannot hold: 1',
    'Rows with a label whose spaces became underscores: 1',
  ]);
});

test('brat parts a span at a line break, and no id becomes a path', async () => {
  const files = unzipSync(
    (await exported('brat', row, { ...row, id: 'N1' }, { ...row, id: '../../x' })).bytes,
  );
  expect(Object.keys(files).filter((name) => name.endsWith('.ann'))).toEqual([
    'n1.ann',
    'N1+2.ann',
    '_._.._x.ann',
  ]);
  expect(strFromU8(files['n1.ann'])).toBe(
    'T1\tBODY_SIGN 2 7;9 13\tChest pain\nT2\tPAIN 9 13\tpain\n',
  );
});

test('doccano gets UTF-16 offsets and LF', async () => {
  expect(JSON.parse((await exported('doccano', row)).text)).toEqual({
    id: 'n1',
    text: '🤒 Chest\npain, 37.5 C',
    label: [
      [3, 13, 'BODY SIGN'],
      [9, 13, 'PAIN'],
    ],
    language: 'en',
    source_id: 's1',
    transform: row.metadata.transform,
    group: 'p1',
  });
});

test('Label Studio gets tasks with code-point offsets, also when there are none', async () => {
  const [task] = JSON.parse((await exported('label-studio', row)).text);
  expect(task.data).toMatchObject({ id: 'n1', text: row.text, group: 'p1' });
  expect(task.annotations[0].result[1].value).toEqual({
    start: 9,
    end: 13,
    text: 'pain',
    labels: ['PAIN'],
  });
  expect(JSON.parse((await exported('label-studio')).text)).toEqual([]);
});

test.each(['=1+1', '+ve test', '- rest\n- fluids', '@home', '\t=1'])(
  '%j stays text in a spreadsheet',
  async (text) => {
    const [, cells] = Papa.parse((await exported('csv', { id: '=A1', text })).text).data;
    expect(cells.slice(0, 2)).toEqual(["'=A1", `'${text}`]);
  },
);
