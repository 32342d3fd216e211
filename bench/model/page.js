import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { projectPath } from '../../scripts/bundle-script.js';
import { App } from '../../tests/browser/support/app.js';
import { launchOptions } from '../../tests/browser/support/browser.js';
import { peakMebibytes } from './contenders.js';
import { backtranslate, notesFile } from './yield.js';

/** Back-translates rows in the built page, from file://, with a given number of model workers. */
export async function runInPage({ pack, language }, rows, workers) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(900_000);
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
      workers,
    );
    await page.goto(pathToFileURL(projectPath('build/index.html')).href);
    const app = new App(page);
    const settings = {
      format_version: 1,
      target_languages: [language],
      outputs: ['backtranslation'],
    };
    await app.go('Models');
    await app.choose('Import a model pack', pack);
    await app.button('Delete').waitFor();
    await app.load(
      { name: 'notes.jsonl', buffer: Buffer.from(notesFile(rows)) },
      { name: 'settings.json', buffer: Buffer.from(JSON.stringify(settings)) },
    );
    await page.evaluate(() => {
      globalThis.longTasks = [0];
      const observer = new PerformanceObserver((list) =>
        globalThis.longTasks.push(...list.getEntries().map((task) => task.duration)),
      );
      observer.observe({ type: 'longtask' });
    });
    const fingerprint = await app.run();
    const longestTask = await page.evaluate(() => Math.max(...globalThis.longTasks));
    return { fingerprint, longestTask, peak: await peakMebibytes(browser) };
  } finally {
    await browser.close();
  }
}

/** Targets 6 and 7. */
export async function measurePage(weights, rows) {
  console.log(`\nThe built page and command, ${weights.name}, ${rows.length} notes`);
  const { fingerprint } = backtranslate(rows, weights.pack, weights.language);
  const peaks = [];
  for (const workers of [1, 2]) {
    const result = await runInPage(weights, rows, workers);
    peaks.push(result.peak);
    console.log(
      `  ${workers} worker(s): fingerprint ${result.fingerprint === fingerprint ? 'as' : 'UNLIKE'} the command's,` +
        ` tab peak ${result.peak} MiB, longest task ${result.longestTask || 'under 50'} ms`,
    );
  }
  console.log(`  one more worker takes ${peaks[1] - peaks[0]} MiB`);
}
