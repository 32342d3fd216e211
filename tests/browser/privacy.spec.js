import { host } from './support/hosting.js';
import { jsonl, note, NOTES, REFUSED } from './support/inputs.js';
import { dumpStorage, readableText } from './support/storage.js';
import { expect, test } from './support/test.js';

test('no request is made after the page has loaded', async ({ app, page, context }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await app.trySamples();
  await app.download('Download rows.jsonl');
  await app.save();
  for (const view of ['Notes', 'Check a translation', 'Reproduce', 'Saved runs', 'Models']) {
    await app.go(view);
  }
  await page.getByRole('link', { name: 'Privacy and licences' }).click();
  await expect(page.getByRole('heading', { name: 'Licences', exact: true })).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);
});

test('the policy blocks a request from the page and from the worker', async ({ app, page }) => {
  const listener = await host('served');
  await app.trySamples();
  const blockedBy = (url) =>
    new Promise((resolve) => {
      self.addEventListener('securitypolicyviolation', (event) =>
        resolve(event.effectiveDirective),
      );
      fetch(url, { mode: 'no-cors' }).then(
        () => resolve('nothing'),
        () => {},
      );
    });
  try {
    expect(await page.evaluate(blockedBy, listener.url)).toBe('connect-src');
    expect(await page.workers()[0].evaluate(blockedBy, listener.url)).toBe('connect-src');
    expect(listener.requests).toEqual([]);
  } finally {
    await listener.close();
  }
});

test('a note that contains HTML is shown as text', async ({ app, page }) => {
  const html = '<img src=x onerror="document.title=1"> <b>bold</b>';
  await app.load(jsonl([note(html, `She reports ${html} today.`, { today: html }), NOTES[0]]));
  await expect(app.note.locator('.text')).toContainText(html);
  await expect(page.locator('main img, main b')).toHaveCount(0);
  await app.run();
  await expect(app.note.getByRole('cell').first()).toContainText(html);
  await expect(page.locator('main img, main b')).toHaveCount(0);
  await expect(page).toHaveTitle('Clinical Translation Guard');
});

test('no text field lets the browser send what is typed to a server @once', async ({
  app,
  page,
}) => {
  await app.trySamples();
  for (const view of ['Results', 'Start', 'Notes', 'Check a translation']) {
    await app.go(view);
    const fields = page.locator('textarea, input:not([type]), input[type=search]');
    await fields.first().waitFor({ state: 'attached' });
    const states = await fields.evaluateAll((all) =>
      all.map((field) =>
        [field.spellcheck, field.translate, field.autocomplete, field.writingSuggestions].join(),
      ),
    );
    expect(new Set(states)).toEqual(new Set(['false,false,off,false']));
  }
});

test('refused wording is never stored @once', async ({ app, page }) => {
  await app.run(jsonl([REFUSED]));
  await expect(app.note).toContainText('fever');
  await app.save();
  const stored = readableText(await dumpStorage(page));
  expect(stored).toContain('Ella');
  expect(stored).not.toContain('fever');
});

for (const hosting of ['file', 'sub-path']) {
  test.describe(`where other pages share the storage: ${hosting} @once`, () => {
    test.use({ hosting });

    test('no note text can be read from it', async ({ app, page }) => {
      const fingerprint = await app.run(jsonl(NOTES, 'Zebulon.jsonl'));
      await expect
        .poll(async () => (await dumpStorage(page)).runs[0]?.fingerprint)
        .toBe(fingerprint);
      expect((await dumpStorage(page)).parts).toEqual([]);

      await app.save();
      const dump = await dumpStorage(page);
      expect(dump.parts).toHaveLength(2);
      expect(readableText(dump)).not.toMatch(/Zebulon|fever|aspirin/);

      await page.reload();
      await app.reopen('not the passphrase');
      await expect(page.getByRole('alert')).toHaveText('That passphrase does not open this run.');
      await app.press('Cancel');
      await app.reopen();
      await expect(app.note).toContainText('Zebulon');
    });

    test('the page warns before unsaved rows are lost', async ({ app, page }) => {
      await app.trySamples();
      await expect(page.getByText('The rows are not saved')).toBeVisible();
      const [warning] = await Promise.all([
        page.waitForEvent('dialog'),
        page.close({ runBeforeUnload: true }),
      ]);
      expect(warning.type()).toBe('beforeunload');
      await warning.dismiss();
    });

    test('an unsaved run outlasts the next one', async ({ app }) => {
      const first = await app.run(jsonl(NOTES));
      await app.run(jsonl([REFUSED]));
      await app.go('Saved runs');
      const earlier = app.savedRuns.filter({ hasText: '3 notes' });
      await expect(earlier).toContainText('Rows only in this tab');
      await earlier.getByRole('button', { name: 'Open' }).click();
      expect(await app.fingerprint()).toBe(first);
    });
  });
}
