// Makes sure that the browser tests have a browser: an installed one, Playwright's or Debian's.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser, launchOptions } from '../tests/browser/support/browser.js';
import { fail, succeeds } from './commands.js';

const isRoot = process.getuid?.() === 0;
const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };

async function starts() {
  const executablePath = findBrowser();
  if (!existsSync(executablePath ?? chromium.executablePath())) return false;
  return chromium.launch({ ...launchOptions, executablePath }).then(
    (browser) => browser.close().then(() => true),
    () => false,
  );
}

const installers = [
  () => succeeds('npx playwright install chromium', { timeout: 180_000 }),
  () =>
    isRoot &&
    succeeds('apt-get update && apt-get install -y --no-install-recommends chromium', { env }),
];

let isReady = await starts();
for (const install of installers) isReady ||= install() && (await starts());
if (!isReady) {
  fail(
    'The tests need Chrome, Edge or Chromium. Install one, or set CHROMIUM_PATH to its program.',
  );
}
