import { tinyPack } from '../unit/model/tiny-pack.ts';
import { runCommand } from './support/command.js';
import { file, jsonl, note } from './support/inputs.js';
import { stallAfterFirstChunk } from './support/stall.js';
import { dumpStorage } from './support/storage.js';
import { expect, test } from './support/test.js';

const PACK = file('es.zip', await tinyPack());
const NOTES = jsonl([note('a', 'The patient reports fever.', { fever: 'SYMPTOM' })]);

async function importPack(app) {
  await app.drop(PACK);
  await app.page.getByRole('heading', { name: 'English ⇄ Spanish' }).waitFor();
}

test('a dropped pack is kept, runs as in the command, and can be deleted', async ({
  app,
  page,
  context,
}, testInfo) => {
  await importPack(app);
  await page.reload();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await app.load(NOTES);
  await page.getByLabel('On-device model').check();
  const options = ['--model', PACK, '--only', 'backtranslation'];
  expect(await app.run()).toBe(
    (await runCommand(testInfo.outputPath(), NOTES, ...options)).fingerprint,
  );
  expect((await app.rows())[0].text).toBe('The patient describes fever.');
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);

  await app.drop(await app.download('Download report.json'));
  await app.press('Run and compare');
  await expect(page.getByRole('heading', { name: 'It matches' })).toBeVisible();

  await app.go('Models');
  await app.press('Delete');
  await app.press('Delete the model');
  await expect(page.getByText('No model is on this device')).toBeVisible();
  expect((await dumpStorage(page)).packs).toBe(0);
});

test('a pack that is cut short or altered is refused @once', async ({ app, page }) => {
  await app.drop(file('es.zip', PACK.buffer.subarray(0, PACK.buffer.length / 2)));
  await expect(page.getByRole('alert')).toContainText('cut short');
  const altered = Buffer.from(PACK.buffer);
  altered[altered.length >> 2] ^= 1;
  await app.drop(file('es.zip', altered));
  await expect(page.getByRole('alert')).toContainText('does not match its hash');
  expect((await dumpStorage(page)).packs).toBe(0);
});

test('on a full disk, a pack says that it was not kept and still runs @once', async ({
  app,
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(site.url).origin,
    quotaSize: 20_000,
  });
  await app.drop(PACK);
  await expect(page.getByRole('alert')).toContainText('The model works until this tab closes');
  expect((await dumpStorage(page)).packs).toBe(0);
  await app.load(NOTES);
  await page.getByLabel('On-device model').check();
  await app.run();
  expect((await app.rows())[0].text).toBe('The patient describes fever.');
});

test('a language without a model is named, and the dictionary offered @once', async ({
  app,
  page,
}) => {
  await app.load(NOTES);
  await page.getByLabel('Telugu').check();
  await page.getByLabel('On-device model').check();
  await expect(page.getByText('The model for Spanish is not on this device')).toBeVisible();
  await expect(page.getByText('There is no usable model for Telugu')).toBeVisible();
  await expect(app.button('Run')).toBeDisabled();
  await app.press('Use the dictionary');
  await expect(app.button('Run')).toBeEnabled();
});

test('an interrupted model run resumes after the page is reopened @once', async ({
  app,
  page,
}, testInfo) => {
  const notes = jsonl(
    Array.from({ length: 1500 }, (_, at) => note(`n${at}`, `The patient reports fever ${at}.`)),
  );
  await importPack(app);
  await app.load(notes);
  await stallAfterFirstChunk(page);
  await app.press('Run');
  await expect.poll(async () => (await dumpStorage(page)).parts.length).toBe(2);
  page.on('dialog', (warning) => warning.accept());
  await page.reload();
  await app.reopen();
  await expect(page.getByText(/It got through [1-9][\d,]* of 1,500 notes/)).toBeVisible();
  await app.press('Resume');
  const options = ['--model', PACK, '--only', 'backtranslation'];
  expect(await app.fingerprint()).toBe(
    (await runCommand(testInfo.outputPath(), notes, ...options)).fingerprint,
  );
});
