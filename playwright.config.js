import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support/browser.js';

/** The tests open what `npm run build` wrote. Each starts its own server on a free port. */
export default defineConfig({
  testDir: 'tests/browser',
  timeout: 240_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1366, height: 768 } },
  projects: [
    { name: 'served', use: { hosting: 'served' } },
    { name: 'file', use: { hosting: 'file' }, grepInvert: /@once/ },
  ],
});
