import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonl } from '../formats/support.js';
import { note, workspace } from './support.js';

const lastLine = (text) => text.trimEnd().split('\n').at(-1);
const NOTES = jsonl(note(1), note(2), note(3));

describe('run', () => {
  test('writes rows and a report whose hash is the last line', () => {
    const { cli, read, rows, list } = workspace({ 'notes.jsonl': NOTES });
    const { status, stdout, stderr } = cli(
      'run notes.jsonl --to es --only backtranslation --out a/b',
    );
    expect(status).toBe(0);
    expect(list('a/b')).toEqual(['report.json', 'rows.jsonl']);
    expect(lastLine(stdout)).toBe(
      `sha256:${createHash('sha256').update(read('a/b/report.json')).digest('hex')}`,
    );
    expect(rows('a/b/rows.jsonl').map((row) => [row.source_id, row.metadata.transform])).toEqual(
      ['1', '2', '3'].map((id) => [id, 'backtranslation:en->es->en']),
    );
    expect(stderr).toContain('Nothing is held out');
  });

  test('names a malformed row without quoting it, and loses no other', () => {
    const { cli, read } = workspace({ 'notes.jsonl': `${NOTES}{"text": "Mrs Okafor\n` });
    const { status, stderr } = cli('run notes.jsonl --out out');
    expect(status).toBe(0);
    expect(stderr).toContain('invalid_input: notes.jsonl line 4: not valid JSON');
    expect(stderr).not.toContain('Okafor');
    expect(JSON.parse(read('out/report.json')).notes).toMatchObject({
      with_rows: 3,
      skipped: { invalid_input: 1 },
    });
  });

  test('gives one fingerprint however a table was saved or named', () => {
    const { cli } = workspace({
      'a.csv': 'id,text\n1,Patient reports fever.\n2,\n',
      'in/b.csv': '\ufeffWard 4\r\n\r\nID;Text\r\n1;Patient reports fever.\r\n;\r\n2;\r\n',
    });
    expect(lastLine(cli('run in --out in/out').stdout)).toBe(
      lastLine(cli('run a.csv --out out').stdout),
    );
    expect(lastLine(cli('run in --out in/out').stdout)).toMatch(/^sha256:/);
  });

  test('takes the other half of a brat pair, and exports on request', () => {
    const { cli, read, list } = workspace({
      'n.txt': note(1).text,
      'n.ann': 'T1\tSYMPTOM 16 21\tfever',
    });
    cli(
      'run n.txt --only backtranslation --export conll,brat,csv --export doccano,label-studio --out out',
    );
    expect(list('out')).toHaveLength(7);
    expect(read('out/rows.conll')).toContain('fever\tB-SYMPTOM\n');
  });

  test('sets whole patients aside as untouched test notes, reproducibly', () => {
    const signs = ['a rash', 'nausea', 'back pain', 'a cough', 'dizziness', 'a headache'];
    const notes = signs.map((sign, id) => ({
      id,
      text: `Patient reports ${sign}.`,
      patient_id: id % 3,
    }));
    const { cli, rows } = workspace({ 'notes.jsonl': jsonl(...notes) });
    expect(cli('run notes.jsonl --test-percent 30 --out out').stderr).toBe('');
    const held = rows('out/test-notes.jsonl');
    expect(held.map(({ text }) => text)).toEqual(held.map(({ id }) => notes[id].text));
    const groups = (list) => [...new Set(list.map(({ metadata }) => metadata.group))];
    expect(held).toHaveLength(2);
    expect([...groups(held), ...groups(rows('out/rows.jsonl'))].sort()).toEqual(['0', '1', '2']);
    expect(cli('verify out/report.json notes.jsonl').status).toBe(0);
  });

  test.each([
    ['run missing.jsonl --out out', 'missing.jsonl: no such file'],
    ['run latin.csv --out out', 'latin.csv: not UTF-8'],
    ['run unclear.csv --out out', '--text-column'],
    ['run rows.jsonl', '--out DIR'],
    ['run rows.jsonl --out .', 'rows.jsonl is an input'],
    ['run rows.jsonl --out latin.csv', 'latin.csv: it is a file'],
    ['run rows.jsonl --out out --only both', '--only takes translation, backtranslation'],
    ['run rows.jsonl --out out --to Klingon', '--to takes language codes'],
    ['run rows.jsonl --out out --too es', "Unknown option '--too'"],
    ['run rows.jsonl --out out --settings a --settings b', '--settings can be given only once'],
    ['run rows.jsonl --out out --settings unclear.csv', 'unclear.csv: not valid JSON'],
    ['run rows.jsonl --out out --model rows.jsonl', 'rows.jsonl: '],
    ['verify rows.jsonl rows.jsonl', 'rows.jsonl: not valid JSON'],
    ['translate', '--help'],
  ])('%s fails with one line', (line, message) => {
    const files = {
      'latin.csv': Buffer.from('text\nOkafor é', 'latin1'),
      'rows.jsonl': NOTES,
      'unclear.csv': 'Okafor,b\n1,2',
    };
    const { cli, list } = workspace(files);
    const { status, stdout, stderr } = cli(line);
    expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([
      2,
      '',
      [expect.stringContaining(message)],
    ]);
    expect(stderr).not.toContain('Okafor');
    expect(list('.')).toEqual(Object.keys(files));
  });
});

test('verify says what it lacks and which part differs', () => {
  const { cli, write, rows } = workspace({
    'notes.jsonl': jsonl(note(1), { id: 2, text: 'Patient reports nausea.' }),
    'terms.csv': 'en,es\nfever,calentura\n',
    'other.csv': 'en,es\nfever,fiebre\n',
    'held.csv': 'id\n2\n',
    'settings.json': '{"target_languages": ["fr"], "protected_terms": ["day"]}',
  });
  const files = '--heldout held.csv --settings settings.json --glossary';
  const { stdout } = cli(`run notes.jsonl --to es --out out ${files} terms.csv`);
  expect(new Set(rows('out/rows.jsonl').map((row) => row.source_id))).toEqual(new Set(['1']));

  const verify = (options) => cli(`verify out/report.json notes.jsonl ${options}`.trim());
  expect(verify(`${files} terms.csv`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(lastLine(stdout)),
  });
  expect(verify('')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/--glossary.*--settings.*--heldout/),
  });
  expect(verify(`${files} other.csv`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('differs in: glossary'),
  });
  write('notes.jsonl', jsonl(note(4)));
  expect(verify(`${files} terms.csv`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('differs in: input'),
  });
});

test('check gives one line for each pair, in order', () => {
  const pair = (id, candidate, more = {}) => ({
    id,
    source: 'Takes 5 mg.',
    candidate,
    source_language: 'en',
    target_language: 'en',
    ...more,
  });
  const pairs = jsonl(
    pair('a', 'Takes 5 mg.'),
    pair(2, 'Takes 50 mg.'),
    pair('c', null),
    pair('d', 'Takes 5 mg.', { spans: [[0, 99, 'X']] }),
  );
  const { status, stdout, stderr } = workspace({
    'pairs.jsonl': `${pairs}\n{"id": "e", oops\n17\n`,
  }).cli('check pairs.jsonl');
  expect(status).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: 'a', accepted: true, reasons: [] },
    { id: 2, accepted: false, reasons: expect.arrayContaining(['number_changed']) },
    ...['c', 'd', 'e', null].map((id) => ({ id, accepted: false, reasons: ['invalid_input'] })),
  ]);
  expect(stderr).toContain('pairs.jsonl line 6: not valid JSON');
});

test('serve gives the built pages and nothing else', async () => {
  const { start, cli } = workspace();
  const [line] = await once(start('serve --port 0').stdout, 'data');
  const address = new URL(/http:\S+/.exec(line)[0]);
  expect(address.hostname).toBe('localhost');
  for (const [path, built] of [
    ['', 'index.html'],
    ['index.html', 'index.html'],
    ['models.html?to=es', 'models.html'],
  ]) {
    const page = await (await fetch(address + path)).text();
    expect(page === readFileSync(`build/${built}`, 'utf8')).toBe(true);
  }
  for (const path of ['package.json', 'other.html'])
    expect((await fetch(address + path)).status).toBe(404);
  expect(cli(`serve --port ${address.port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
});

test('--help names every command', () => {
  const { status, stdout } = workspace().cli('run --help');
  expect(status).toBe(0);
  for (const command of ['run', 'check', 'verify', 'serve', 'pack-model'])
    expect(stdout).toContain(`\n  ${command} `);
});
