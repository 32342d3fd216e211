import { chromium } from '@playwright/test';
import { mkdir, writeFile } from 'node:fs/promises';
import { App } from './support/app.js';
import { launchOptions } from './support/browser.js';
import { runCommand } from './support/command.js';
import { jsonl, manyNotes, NOTES } from './support/inputs.js';
import { stallAfterFirstChunk } from './support/stall.js';
import { dumpStorage } from './support/storage.js';
import { expect, test } from './support/test.js';

const MANY = jsonl(manyNotes(3000));

async function startAndStall(app) {
  await app.load(MANY);
  const worker = await stallAfterFirstChunk(app.page);
  await app.press('Run');
  await app.page.getByRole('listbox', { name: 'Results by note' }).waitFor();
  return worker;
}

async function expectUnfinishedThenResume(app, testInfo) {
  const whole = await runCommand(testInfo.outputPath(), MANY, '--only', 'backtranslation');
  await expect(app.page.getByText('This run is unfinished')).toBeVisible();
  await expect(app.page.getByText(/sha256:/)).toHaveCount(0);
  const { buffer: soFar } = await app.download('Download the rows so far');
  expect(soFar.length).toBeGreaterThan(0);
  expect(soFar.length).toBeLessThan(whole.rows.length);
  expect(soFar.equals(whole.rows.subarray(0, soFar.length))).toBe(true);

  await app.press('Resume');
  expect(await app.fingerprint()).toBe(whole.fingerprint);
  expect((await app.download('Download rows.jsonl')).buffer.equals(whole.rows)).toBe(true);
}

async function openTab(context, site) {
  const page = await context.newPage();
  await page.goto(site.url);
  return new App(page);
}

test('a cancelled run keeps its rows and resumes', async ({ app }, testInfo) => {
  await startAndStall(app);
  await app.press('Cancel');
  await expectUnfinishedThenResume(app, testInfo);
});

test('a crashed worker loses nothing, and its message is not shown', async ({
  app,
  page,
}, testInfo) => {
  const worker = await startAndStall(app);
  await worker.evaluate(() => {
    setTimeout(() => {
      throw new Error('Zebulon');
    });
  });
  await expect(page.getByText('The background worker crashed')).toBeVisible();
  await expect(page.getByText('Zebulon')).toHaveCount(0);
  await expectUnfinishedThenResume(app, testInfo);
});

test('a run whose tab was closed is unfinished, and resumes @once', async ({
  app,
  page,
  context,
  site,
}, testInfo) => {
  await startAndStall(app);
  await expect.poll(async () => (await dumpStorage(page)).parts.length).toBe(2);
  const later = await openTab(context, site);
  await page.close();
  await later.go('Saved runs');
  await expect(later.savedRuns).toContainText('Unfinished');
  await later.reopen();
  await expectUnfinishedThenResume(later, testInfo);
});

test('on a full disk, saved runs stay whole and the rows can be downloaded @once', async ({
  app,
  page,
  context,
  site,
}) => {
  const origin = new URL(site.url).origin;
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 150_000 });
  const earlier = await app.run(jsonl(NOTES));
  await app.save();

  await app.run(MANY);
  await expect(page.getByText('There is no room left')).toBeVisible();
  expect(await app.rows()).toHaveLength(3000);
  const finished = (await dumpStorage(page)).runs.filter((run) => run.report);
  expect(finished.map((run) => run.fingerprint)).toEqual([earlier]);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await app.press('Save again');
  await app.save();
  await page.reload();
  await app.reopen();
  expect(await app.rows()).toHaveLength(3000);
});

test('where the browser denies storage, everything else works @once', async ({
  site,
}, testInfo) => {
  const BLOCK_SITE_DATA = { profile: { default_content_setting_values: { cookies: 2 } } };
  await mkdir(testInfo.outputPath('Default'));
  await writeFile(testInfo.outputPath('Default', 'Preferences'), JSON.stringify(BLOCK_SITE_DATA));
  const context = await chromium.launchPersistentContext(testInfo.outputPath(), launchOptions);
  try {
    const app = await openTab(context, site);
    await app.run(jsonl(NOTES));
    await expect(app.page.getByText('does not let the page store anything')).toBeVisible();
    await app.reopen();
    expect(await app.rows()).toHaveLength(3);
  } finally {
    await context.close();
  }
});

test('two tabs see each other’s runs, and cannot spoil them', async ({
  app,
  page,
  context,
  site,
}) => {
  const other = await openTab(context, site);
  await other.go('Saved runs');
  await app.run(jsonl(NOTES));
  await app.save();
  await expect(other.savedRuns).not.toContainText('Report only');

  await other.reopen();
  await other.press('Exclude this row');
  await expect(page.getByText('Another tab changed the saved copy')).toBeVisible();
  await app.press('Save again');
  await app.save();
  await other.go('Saved runs');
  await expect(other.savedRuns).toHaveText([/3 rows/, /2 rows/]);

  await other.press('Erase everything');
  await other.press('Erase it all');
  await expect(page.getByText('The saved copy was deleted')).toBeVisible();
  expect(await app.rows()).toHaveLength(3);
  expect((await dumpStorage(page)).runs).toEqual([]);
});
