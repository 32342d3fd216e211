import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { downloadPage } from '../../scripts/download-page.js';
import { openPack } from '../../src/lib/translators/model/pack/open.js';
import { mockHub } from '../unit/model/mock-hub.js';
import { tinyPack } from '../unit/model/tiny-pack.js';

test('the download page saves a pack, explains a failure and cancels @once', async ({
  page,
}, info) => {
  const [hub, elsewhere] = [await mockHub(), await mockHub()];
  try {
    writeFileSync(info.outputPath('models.html'), await downloadPage(hub.url));
    await page.goto(pathToFileURL(info.outputPath('models.html')).href);
    const offer = (name) => page.getByRole('listitem').filter({ hasText: `English and ${name}` });
    await expect(offer('Spanish')).toContainText(/About \d+ MB\. Licence: Apache-2\.0/);

    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download Spanish' }).click();
    const pack = await openPack(readFileSync(await (await saved).path()));
    expect(pack.digest).toBe((await openPack(await tinyPack())).digest);

    await page.getByRole('button', { name: 'Download French' }).click();
    await expect(offer('French').getByRole('alert')).toContainText('Check the connection');

    await page.getByRole('button', { name: 'Download German' }).click();
    await expect(offer('German').getByRole('progressbar')).toBeVisible();
    await page.screenshot({ path: info.outputPath('page.png'), fullPage: true });
    await page.getByRole('button', { name: 'Cancel German' }).click();
    await expect(offer('German').getByRole('status')).toHaveText('Cancelled.');

    const reach = (url) =>
      page.evaluate(
        (to) =>
          fetch(to).then(
            () => 'reached',
            () => 'blocked',
          ),
        url,
      );
    expect([await reach(hub.url), await reach(elsewhere.url)]).toEqual(['reached', 'blocked']);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  } finally {
    hub.close();
    elsewhere.close();
  }
});
