import AxeBuilder from '@axe-core/playwright';
import { PASSPHRASE } from './support/app.js';
import { file, jsonl, note, NOTES, REFUSED } from './support/inputs.js';
import { expect, test } from './support/test.js';

async function expectNoSeriousFindings(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test(`no view has a serious finding in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    const inspect = async (ready) => {
      await ready.first().waitFor();
      await expectNoSeriousFindings(page);
    };
    await inspect(page.getByText('Kept'));
    const everyColour = note(
      'colours',
      'a b c d e f g h',
      Object.fromEntries([...'abcdefgh'].map((l) => [l, l])),
    );
    await app.load(file('notes.jsonl', `${jsonl([everyColour, ...NOTES, REFUSED]).buffer}{\n`));
    await page.getByText('Advanced settings').click();
    await inspect(app.note.locator('.labelled'));
    await app.run();
    await app.listed.filter({ hasText: 'refused' }).click();
    await inspect(app.note.getByText('Refused'));
    const report = await app.download('Download report.json');
    await app.press('Other formats');
    await inspect(page.getByRole('dialog'));
    await app.press('Close');
    await app.go('Check a translation');
    await app.press('Changed dose');
    await inspect(page.getByText('number_changed'));
    await app.drop(report);
    await app.press('Run and compare');
    await inspect(page.getByText('It matches'));
    await app.go('Saved runs');
    await inspect(app.savedRuns);
    await app.go('Models');
    await app.choose('Import a model pack', file('es.zip', 'no pack'));
    await inspect(page.getByRole('alert'));
    await page.getByRole('link', { name: 'Privacy and licences' }).click();
    await inspect(page.getByRole('group'));
  });
}

test('every step can be taken by keyboard', async ({ app, page, hosting }) => {
  const { keyboard } = page;
  const MOST_STOPS = 100;
  async function tabTo(target) {
    await expect(target).toBeEnabled();
    for (let stop = 0; stop < MOST_STOPS; stop++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`The Tab key does not reach ${target}`);
  }
  const enter = async (target) => (await tabTo(target), keyboard.press('Enter'));
  const type = async (label, text) => (
    await tabTo(page.getByLabel(label, { exact: true })),
    keyboard.type(text)
  );
  const visit = async (name) => {
    await enter(page.getByRole('link', { name }));
    await expect(page.getByRole('link', { name })).toHaveAttribute('aria-current', 'page');
  };

  await type('Paste a note', 'She shows fever and cough.');
  await enter(app.button('Use this note'));
  await type('Words to label', 'fever');
  await type('New label', 'SIGN\n');
  await expect(app.note.locator('.labelled')).toHaveText('fever');
  await tabTo(page.getByLabel('French'));
  await keyboard.press('Space');
  await expect(page.getByLabel('French')).toBeChecked();
  await enter(app.button('Run'));
  await enter(app.button('Exclude this row'));
  await expect(app.button('Include this row')).toBeFocused();
  await expect(page.getByText(/Rows left out: . excluded/)).toBeVisible();
  if (hosting === 'file') {
    await enter(app.button('Save with a passphrase'));
    await type('Passphrase', PASSPHRASE);
    await type('Type it again', `${PASSPHRASE}\n`);
    await expect(page.getByText('Saved under your passphrase')).toBeVisible();
  }
  const [report] = await Promise.all([
    page.waitForEvent('download'),
    enter(app.button('Download report.json')),
  ]);

  await visit('Reproduce');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    enter(page.getByLabel('Choose the report')),
  ]);
  await chooser.setFiles(await report.path());
  await enter(app.button('Run and compare'));
  await expect(page.getByText('It matches')).toBeVisible();

  await visit('Check a translation');
  await enter(app.button('Flipped side'));
  await expect(page.getByText('laterality_changed')).toBeVisible();

  await visit('Saved runs');
  await enter(app.button('Erase everything'));
  await enter(app.button('Erase it all'));
  await expect(page.getByText('No run is saved here.')).toBeVisible();
});
