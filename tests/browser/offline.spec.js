import { readFile } from 'node:fs/promises';
import { APP_FILE } from './support/hosting.js';
import { jsonl, NOTES } from './support/inputs.js';
import { dumpStorage, restoreStorage } from './support/storage.js';
import { expect, test } from './support/test.js';

test('with no network, runs are listed, reopened, renamed, deleted and erased', async ({
  app,
  page,
  context,
}) => {
  await context.setOffline(true);
  await app.trySamples();
  await app.save();
  const fingerprint = await app.run(jsonl(NOTES));
  const rows = await app.rows();
  await app.save();
  await context.setOffline(false);
  await page.reload();
  await context.setOffline(true);

  await app.reopen();
  expect(await app.fingerprint()).toBe(fingerprint);
  expect(await app.rows()).toEqual(rows);

  await app.go('Saved runs');
  await app.savedRuns.first().getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name').fill('Ward demo');
  await app.press('Save the name');
  await expect(app.savedRuns.getByRole('heading')).toHaveText([
    'Ward demo',
    /^\d+ notes, Spanish$/,
  ]);
  await app.savedRuns.last().getByRole('button', { name: 'Delete' }).click();
  await app.press('Delete the run');
  await expect(app.savedRuns.getByRole('heading')).toHaveText(['Ward demo']);
  expect((await dumpStorage(page)).parts).toHaveLength(2);

  await app.press('Erase everything');
  await app.press('Erase it all');
  await expect(page.getByText('No run is saved here.')).toBeVisible();
  await expect.poll(() => dumpStorage(page)).toEqual({ runs: [], keys: [], parts: [], packs: 0 });
  await expect(page.getByRole('link', { name: 'Results' })).toBeHidden();
});

test('a review of a reopened run is saved too', async ({ app, page }) => {
  const before = await app.run(jsonl(NOTES));
  await app.save();
  await page.reload();
  await app.reopen();
  await app.press('Exclude this row');
  await expect.poll(async () => (await dumpStorage(page)).runs[0].fingerprint).not.toBe(before);
  await page.reload();
  await app.reopen();
  await expect(app.button('Include this row')).toBeVisible();
  expect(await app.rows()).toHaveLength(2);
});

for (const hosting of ['served', 'sub-path']) {
  test.describe(`${hosting} @once`, () => {
    test.use({ hosting });

    test('the page offers itself as one file of under 6 MB', async ({ page }) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name: 'Download for offline use' }).click(),
      ]);
      const offered = await readFile(await download.path());
      expect(offered.equals(await readFile(APP_FILE))).toBe(true);
      expect(offered.length).toBeLessThan(6_000_000);
    });
  });
}

test('the file holds the licences of the page, its worker and the model @once', async ({
  page,
}) => {
  await page.getByRole('link', { name: 'Privacy and licences' }).click();
  for (const name of ['svelte', 'comlink', 'papaparse', 'onnxruntime-web']) {
    const licence = page.getByRole('group').filter({ hasText: new RegExp(`^${name} \\d`) });
    await licence.locator('summary').click();
    await expect(licence.locator('pre')).toContainText(/licen[cs]e|permission/i);
  }
});

test.describe('a run that was stored in format 1', () => {
  const FIXTURE = new URL('fixtures/stored-runs-1.json', import.meta.url);

  for (const name of ['Plain', 'Sealed']) {
    test(`opens: ${name} @once`, async ({ app, page }) => {
      const dump = JSON.parse(await readFile(FIXTURE));
      const run = dump.runs.find((stored) => stored.name === name);
      await app.go('Saved runs');
      await page.getByText('No run is saved here.').waitFor();
      await restoreStorage(page, { ...dump, runs: [run] });
      await page.reload();
      await app.reopen();
      expect(await app.fingerprint()).toBe(run.fingerprint);
      await expect(app.note).toContainText('Zebulon demonstrates fever');
      expect((await app.rows()).map((row) => row.source_id)).toEqual(['a', 'b', 'c', 'r']);

      await expect(page.getByText('Another version of the app made this run')).toBeVisible();
      await expect(app.button('Exclude this row')).toBeDisabled();
      await app.press('Use its notes and settings');
      await app.run();
      await expect(app.button('Exclude this row')).toBeEnabled();
    });
  }

  test('is refused by name if it claims a newer format @once', async ({ app, page }) => {
    const dump = JSON.parse(await readFile(FIXTURE));
    await app.go('Saved runs');
    await page.getByText('No run is saved here.').waitFor();
    const run = dump.runs.find((stored) => stored.name === 'Plain');
    await restoreStorage(page, { ...dump, runs: [{ ...run, format_version: 2 }] });
    await page.reload();
    await app.reopen();
    await expect(page.getByRole('alert')).toContainText('newer version');
  });
});
