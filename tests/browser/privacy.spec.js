import { expect, test } from './support/test.js';

test('the page opens under a policy that allows no connection', async ({ page }) => {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const policy = page.locator('meta[http-equiv="content-security-policy"]');
  await expect(policy).toHaveAttribute('content', /connect-src 'none'/);
});
