import { runCommand } from './support/command.js';
import { file, jsonl, manyNotes, NOTES, REFUSED } from './support/inputs.js';
import { expect, test } from './support/test.js';

test('the sample notes give rows whose spans point at their text', async ({ app, page }) => {
  expect(await app.trySamples()).toMatch(/^sha256:[0-9a-f]{64}$/);
  await expect(page.getByText('must not drive clinical decisions')).toHaveCount(1);
  await expect(page.getByText('as sensitive as the notes')).toBeVisible();
  await expect(app.note.getByRole('columnheader')).toHaveText([/Original/, /Spanish/, /English/]);
  await expect(app.note.locator('mark.changed').first()).toBeVisible();

  const rows = await app.rows();
  expect(rows.length).toBeGreaterThan(10);
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    `${rows.length} new rows`,
  );
  for (const { text, gold_spans } of rows) {
    for (const span of gold_spans) expect(text.slice(span.start, span.end)).toBe(span.text);
  }
});

test('a pasted note is previewed, labelled and run', async ({ app, page }, testInfo) => {
  await page.getByLabel('Paste a note').fill('🙂 [NAME] shows fever and cough. Takes 500 mg.');
  await app.press('Use this note');
  await expect(app.note.locator('.text .protected')).toHaveText(['[NAME]', '500 mg']);
  await expect(app.note).toContainText(/\d+% is free to change/);

  await app.note.getByText('shows fever').evaluate((piece) => {
    const text = [...piece.childNodes].find((node) => node.data.includes('fever'));
    const start = text.data.indexOf(' fever');
    getSelection().setBaseAndExtent(text, start, text, start + ' fever '.length);
  });
  await expect(page.getByLabel('Words to label')).toHaveValue('fever');
  await page.getByLabel('New label').fill('SIGN');
  await app.press('Add label');
  await page.getByLabel('Label of “fever”', { exact: true }).fill('SYMPTOM');
  for (const words of ['cough', 'Takes']) {
    await page.getByLabel('Words to label').fill(words);
    await app.press('Add label');
    await expect(app.button(`Remove the label of “${words}”`)).toBeVisible();
  }
  await app.press('Remove the label of “Takes”');
  await expect(app.note.locator('.labelled')).toHaveText(['fever', 'cough']);
  const labelled = await app.download('Download notes with labels');

  const fingerprint = await app.run();
  const [{ text, gold_spans }] = await app.rows();
  expect(
    gold_spans.map(({ start, end, label }) => [[...text].slice(start, end).join(''), label]),
  ).toEqual([
    ['fever', 'SYMPTOM'],
    ['cough', 'SIGN'],
  ]);
  const command = await runCommand(testInfo.outputPath(), labelled, '--only', 'backtranslation');
  expect(command.fingerprint).toBe(fingerprint);
});

test('a refusal points at its words, and cannot be accepted', async ({ app, page }) => {
  await app.run(jsonl([...NOTES, REFUSED]));
  await page
    .getByRole('region', { name: 'Refusals by reason' })
    .getByRole('button')
    .first()
    .click();
  await expect(app.listed).toHaveCount(1);
  const refusal = app.note.getByRole('row').filter({ hasText: 'Refused' });
  await expect(refusal.getByRole('cell').first().locator('mark').first()).toContainText(
    /sin|fiebre/,
  );
  await expect(refusal.getByRole('cell').last().locator('mark').last()).toContainText('fever');
  await expect(refusal.getByRole('button')).toHaveCount(0);
  expect((await app.rows()).at(-1).text).toContain('sin fiebre');

  await app.save();
  await page.reload();
  await app.reopen();
  await page.getByLabel('Show').selectOption('refused');
  await expect(refusal.getByRole('cell').first().locator('mark').first()).toContainText(
    /sin|fiebre/,
  );
  await expect(refusal.getByRole('cell').last()).toHaveText('Refused wording is not kept.');
});

test('results can be searched and walked through by keyboard', async ({ app, page }) => {
  await app.run(jsonl(manyNotes()));
  const title = app.note.getByRole('heading');
  await page.getByRole('listbox').press('ArrowDown');
  await expect(title).toHaveText('n1');
  await page.keyboard.press('End');
  await expect(title).toHaveText('n1999');
  await expect(app.listed.filter({ hasText: 'n1999' })).toBeInViewport();
  expect(await app.listed.count()).toBeLessThan(60);

  await page.getByLabel('Search').fill('VISIT 1234.');
  await expect(app.listed).toHaveCount(1);
  await expect(title).toHaveText('n1234');
  await page.getByLabel('Search').fill('no such words');
  await expect(app.note).toHaveText('No note matches.');
});

test('an excluded row leaves the download, which still reproduces', async ({ app }, testInfo) => {
  const before = await app.run(jsonl(NOTES));
  await app.press('Exclude this row');
  await expect.poll(() => app.fingerprint()).not.toBe(before);
  expect((await app.rows()).map((row) => row.source_id)).toEqual(['b', 'c']);

  await app.press('Other formats');
  const settings = await app.download('Settings');
  await app.press('Close');
  const command = await runCommand(testInfo.outputPath(), jsonl(NOTES), '--settings', settings);
  expect(command.fingerprint).toBe(await app.fingerprint());

  await app.press('Include this row');
  await expect.poll(() => app.fingerprint()).toBe(before);
});

test('settings are saved and loaded as the file that the command takes', async ({
  app,
  page,
}, testInfo) => {
  await app.load(jsonl(NOTES));
  await page.getByLabel('Hindi').check();
  await page.getByLabel('One-way translation').check();
  await page.getByText('Advanced settings').click();
  await app.choose('Load a glossary', file('glossary.csv', 'en,es\nsticker,pegatina\n'));
  await app.choose('Add held-out files', jsonl([NOTES[2]]));
  await expect(page.getByText('1 note held out')).toBeVisible();
  await page.getByLabel('Protected terms', { exact: true }).fill('Zebulon\n');
  await page.getByText('Labels to keep untranslated').click();
  await page.getByRole('checkbox', { name: 'FINDING' }).check();
  await page.getByText('Checks', { exact: true }).click();
  await page.getByLabel('The order of events changed.').uncheck();
  await expect(app.note.locator('.text .protected').first()).toHaveText('Zebulon');
  const settings = await app.download('Save settings');
  expect(JSON.parse(settings.buffer)).toMatchObject({
    target_languages: ['es', 'hi'],
    glossary: { 'en>es': { sticker: 'pegatina' } },
    protected_terms: ['Zebulon'],
    heldout_ids: ['c'],
    keep_labels: ['FINDING'],
    disabled_checks: ['order_changed'],
  });

  await app.press('Reset to defaults');
  await expect(page.getByLabel('Hindi')).not.toBeChecked();
  await app.choose('Load settings', settings);
  await expect(page.getByLabel('Hindi')).toBeChecked();
  const command = await runCommand(testInfo.outputPath(), jsonl(NOTES), '--settings', settings);
  expect(await app.run()).toBe(command.fingerprint);
});

test('a translation is judged as it is typed', async ({ app, page }) => {
  await app.go('Check a translation');
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const expected = {
    'Changed dose': 'number_changed',
    'Dropped negation': 'negation_changed',
    'Swapped doses': 'value_moved',
    'Moved “no”': 'negation_changed',
    'Faithful, in Hindi': 'Accepted',
    'Wrong side in Chinese': 'laterality_changed',
    'Faithful rewording': 'Accepted',
    'Flipped side': 'The side of the body changed.',
  };
  for (const [example, words] of Object.entries(expected)) {
    await app.press(example);
    await expect(verdict).toContainText(words);
  }
  await expect(verdict.locator('mark')).toHaveText(['left', 'right']);
  await page.getByLabel('Translation or rewording').fill('There is a fracture of the left wrist');
  await expect(verdict).toContainText('Accepted');
});
