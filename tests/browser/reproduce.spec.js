import { createHash } from 'node:crypto';
import { runCommand } from './support/command.js';
import { file, jsonl, manyNotes, NOTES } from './support/inputs.js';
import { expect, test } from './support/test.js';

const ONE_CHARACTER_OFF = [
  { ...NOTES[0], text: NOTES[0].text.replace('81', '82') },
  ...NOTES.slice(1),
];

test('page and command give the same bytes, and one character changes them', async ({
  app,
}, testInfo) => {
  const fingerprint = await app.run(jsonl(NOTES));
  const command = await runCommand(
    testInfo.outputPath(),
    jsonl(NOTES),
    '--only',
    'backtranslation',
  );
  expect(fingerprint).toBe(command.fingerprint);
  expect(await app.download('Download rows.jsonl')).toEqual({
    name: 'rows.jsonl',
    buffer: command.rows,
  });

  const report = await app.download('Download report.json');
  expect(report.name).toBe('report.json');
  expect(`sha256:${createHash('sha256').update(report.buffer).digest('hex')}`).toBe(fingerprint);
  expect(report.buffer.toString()).not.toMatch(/Zebulon|fever/);

  expect(await app.run(jsonl(ONE_CHARACTER_OFF))).not.toBe(fingerprint);
});

test('a run that is spread over workers has the command’s fingerprint', async ({
  app,
}, testInfo) => {
  const notes = jsonl(manyNotes(12_000));
  const command = await runCommand(testInfo.outputPath(), notes, '--only', 'backtranslation');
  expect(await app.run(notes)).toBe(command.fingerprint);
});

test('the fingerprint can be copied', async ({ app, page }) => {
  const fingerprint = await app.trySamples();
  await app.press('Copy fingerprint');
  await expect(app.button('Copied')).toBeVisible();
  await page.getByLabel('Search').press('ControlOrMeta+V');
  await expect(page.getByLabel('Search')).toHaveValue(fingerprint);
});

test('a colleague learns that a run matches, or which part differs', async ({ app, page }) => {
  const glossary = file('glossary.csv', 'en,es\nsticker,pegatina\n');
  await app.load(jsonl(NOTES));
  await page.getByLabel('French').check();
  await page.getByText('Advanced settings').click();
  await app.choose('Load a glossary', glossary);
  await expect(app.button('Clear glossary')).toBeVisible();
  const fingerprint = await app.run();
  const report = await app.download('Download report.json');
  await app.save();

  await page.reload();
  await app.go('Start');
  await app.drop(report);
  await expect(page.getByText(fingerprint)).toBeVisible();
  await app.choose('Choose the notes', jsonl(NOTES));
  await app.press('Run and compare');
  await expect(page.getByText('What differs: glossary')).toBeVisible();

  await app.choose('Load a glossary', glossary);
  await expect(app.button('Clear glossary')).toBeVisible();
  await app.press('Run and compare');
  await expect(page.getByRole('heading', { name: 'It matches' })).toBeVisible();

  await app.choose('Choose the notes', jsonl(ONE_CHARACTER_OFF, 'other.jsonl'));
  await expect(page.getByText('3 notes from other.jsonl')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'It matches' })).toBeHidden();
  await app.press('Run and compare');
  await expect(page.getByText('What differs: input')).toBeVisible();
});

test('a file that is no report is named as such @once', async ({ app, page }) => {
  await app.go('Reproduce');
  await app.choose('Choose the report', file('report.json', '{"text": "Zebulon"}'));
  await expect(page.getByRole('alert')).toContainText('not the report.json of a run');
});
