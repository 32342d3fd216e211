import { mkdir, writeFile } from 'node:fs/promises';
import { runCommand } from './support/command.js';
import { file, jsonl, NOTES } from './support/inputs.js';
import { expect, test } from './support/test.js';

test('a malformed row is named by its line, and costs no other row @once', async ({
  app,
  page,
}) => {
  await app.drop(file('notes.jsonl', `${jsonl(NOTES).buffer}{"text": "Zebulon's broken\n`));
  const notice = page.getByRole('status').filter({ hasText: '1 row could not be read' });
  await expect(notice).toContainText('line 4');
  await expect(notice).not.toContainText('Zebulon');
  await app.run();
  expect(await app.rows()).toHaveLength(3);
});

test('a file that cannot be read leaves the loaded notes in place @once', async ({ app, page }) => {
  await app.load(jsonl(NOTES));
  await app.choose('Choose other files', file('latin.txt', Buffer.from('fi\xe8vre', 'latin1')));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');
  await expect(app.note).toContainText('Zebulon');
  await app.run();
  expect(await app.rows()).toHaveLength(3);
});

test('Spanish notes start with English as their other language @once', async ({ app, page }) => {
  await app.load(jsonl([{ text: 'Refiere fiebre.', language: 'es-MX' }]));
  await expect(page.getByRole('checkbox', { name: 'English' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Spanish' })).toHaveCount(0);
});

test('the page asks which column holds the notes @once', async ({ app }, testInfo) => {
  const table = file(
    'ward.csv',
    'morning;evening\nShe reports a mild cough today.;He reports fever since lunch.\nShe reports no pain at all.;He reports a new rash today.\n',
  );
  await app.choose('Choose files', table);
  await app.press('evening');
  const options = ['--text-column', 'evening', '--only', 'backtranslation'];
  expect(await app.run()).toBe(
    (await runCommand(testInfo.outputPath(), table, ...options)).fingerprint,
  );
});

test('the page asks what unclear offsets count @once', async ({ app }) => {
  await app.choose(
    'Choose files',
    jsonl([{ text: '🙂 She reports fever today.', spans: [[15, 20, 'X']] }]),
  );
  await app.press('UTF-16 units, as JavaScript and doccano count');
  await expect(app.note.locator('.labelled')).toHaveText('fever');
});

test('a brat folder is read, and what it leaves behind is named', async ({
  app,
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('corpus');
  await mkdir(folder);
  await writeFile(`${folder}/one.txt`, 'She reports fever and cough.');
  const annotations = 'T1\tSIGN 12 17\tfever\nT2\tSIGN 22 27\tcough\nR1\tWITH Arg1:T1 Arg2:T2\n';
  await writeFile(`${folder}/one.ann`, annotations);
  await app.choose('Choose a folder', folder);
  await expect(page.getByRole('status').filter({ hasText: /relations/i })).toBeVisible();
  const command = await runCommand(testInfo.outputPath(), 'corpus', '--only', 'backtranslation');
  expect(await app.run()).toBe(command.fingerprint);
});

test('rows go out in every format, with what a format cannot hold @once', async ({ app, page }) => {
  const spans = [
    [13, 23, 'SYMPTOM'],
    [13, 18, 'ANATOMY'],
  ];
  await app.run(jsonl([{ id: 'nested', text: 'The CT shows chest pain.', spans }]));
  await app.press('Other formats');
  expect((await app.download('CoNLL')).buffer.toString()).toMatch(/chest\sB-SYMPTOM/);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/overlap/i);
  const exported = [];
  for (const format of ['brat', 'Label Studio', 'doccano'])
    exported.push(await app.download(format));
  expect((await app.download('CSV')).buffer.toString()).toContain('chest pain');
  await app.press('Close');
  for (const one of exported) {
    await app.load(one);
    await expect(app.note.getByRole('listitem')).toHaveText([/chest/, /chest pain/]);
  }
});

test('when nothing is held out, a split by patient is offered @once', async ({ app, page }) => {
  const words = ['knee', 'hip', 'wrist', 'ankle', 'elbow', 'neck', 'back', 'foot', 'hand', 'jaw'];
  const notes = Array.from({ length: 20 }, (_, at) => ({
    patient_id: `p${at % 10}`,
    text: `${at < 10 ? 'She' : 'He'} shows ${words[at % 10]} pain.`,
  }));
  await app.load(jsonl(notes));
  await expect(page.getByText('Splitting the rows afterwards would leak')).toBeVisible();
  await app.press('Set aside 20% for testing');
  const tested = (await app.rows('Download test notes')).map((row) => row.metadata.group);
  await app.run();
  const trained = (await app.rows()).map((row) => row.metadata.group);
  expect([tested.length, trained.length]).toEqual([4, 16]);
  expect(trained.filter((group) => tested.includes(group))).toEqual([]);
});
