import { chromium } from '@playwright/test';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from '../tests/browser/support/app.js';
import { launchOptions } from '../tests/browser/support/browser.js';
import { host } from '../tests/browser/support/hosting.js';

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds from a click on `button` to the frame that shows `selector`, measured in the page. */
export function clickUntil(button, selector) {
  return button.evaluate(async (element, awaited) => {
    const start = performance.now();
    element.click();
    await new Promise((resolve) => {
      const look = () => document.querySelector(awaited) && resolve();
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, selector);
}

/** The built page in Chromium, with a profile on disk as a user has. `cores` is what it is told. */
export async function openPage({ cores, hosting = 'served' } = {}) {
  const site = await host(hosting);
  const profile = await mkdtemp(join(tmpdir(), 'guard-profile-'));
  const viewport = { width: 1366, height: 768 };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, viewport });
  context.setDefaultTimeout(0);
  if (cores) {
    const claim = (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value });
    await context.addInitScript(claim, cores);
  }
  const [page] = context.pages();
  const app = new App(page);
  page.on('dialog', (warning) => warning.accept());
  const showing = (text) =>
    page.waitForFunction(
      (words) => document.querySelector('main')?.textContent.includes(words),
      text,
      {
        polling: 10,
      },
    );

  /** A new page each time, so that nothing comes from a cache. */
  async function restart() {
    await page.goto('about:blank');
    await page.goto(site.url);
    await showing('Kept');
  }

  async function load(path, settings = {}) {
    await restart();
    const whole = { target_languages: ['es'], ...settings };
    await app.drop({ name: 'settings.json', buffer: Buffer.from(JSON.stringify(whole)) });
    return timed(async () => {
      await app.choose('Choose files', path);
      await showing('Advanced settings');
    });
  }

  async function peaks() {
    const devtools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const megabytes = { renderer: 0, browser: 0 };
    for (const { type, id } of processInfo.filter((process) => process.type in megabytes)) {
      const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => 'VmHWM: 0');
      megabytes[type] = Math.max(
        megabytes[type],
        Math.round(/VmHWM:\s*(\d+)/.exec(status)[1] / 1024),
      );
    }
    return megabytes;
  }

  return {
    app,
    site,
    load,
    peaks,
    peakMegabytes: async () => (await peaks()).renderer,
    async runFile(path, settings) {
      const readMs = await load(path, settings);
      const runMs = await clickUntil(app.button('Run'), '.fingerprint');
      const saveMs = await timed(() => showing('Saved in this browser'));
      const exportMs = await timed(async () => {
        const download = page.waitForEvent('download');
        await app.press('Download rows.jsonl');
        await (await download).path();
      });
      const { rows } = JSON.parse((await app.download('Download report.json')).buffer).totals;
      return { readMs, runMs, saveMs, exportMs, rows, fingerprint: await app.fingerprint() };
    },
    async runSamples() {
      await restart();
      return clickUntil(app.button('Try the sample notes'), 'main:has(.fingerprint) table');
    },
    async close() {
      await context.close();
      await site.close();
      await rm(profile, { recursive: true });
    },
  };
}
