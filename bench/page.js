/** How the page feels: `node bench/page.js`, after `npm run build`. */
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APP_FILE } from '../tests/browser/support/hosting.js';
import { clickUntil, openPage } from './page-driver.js';

const REPEATS = 7;
const NOTES = 10_000;
const SCROLL_FRAMES = 240;

const quantile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]);

async function repeated(measure) {
  const times = [];
  while (times.length < REPEATS) times.push(await measure());
  return `median ${quantile(times, 0.5)} ms, worst ${quantile(times, 1)} ms`;
}

/** Until the worker has judged the example on the first screen, so all of the app is ready. */
async function timeToInteractive({ app: { page }, site }) {
  await page.goto('about:blank');
  await page.goto(site.url, { waitUntil: 'commit' });
  const ready = () => document.querySelector('figure mark') && performance.now();
  return (await page.waitForFunction(ready)).jsonValue();
}

/** The sample notes over and over, each with an id and a last sentence of its own. */
async function writeManyNotes({ app }, path) {
  await app.go('Notes');
  const samples = await app.rows('Download notes with labels');
  const lines = Array.from({ length: NOTES }, (_, at) => {
    const { text, gold_spans } = samples[at % samples.length];
    return JSON.stringify({ id: `note-${at}`, text: `${text} Visit ${at}.`, gold_spans });
  });
  await writeFile(path, lines.join('\n'));
}

function scrollFrames(page) {
  return page.getByRole('listbox').evaluate(async (list, count) => {
    const gaps = [];
    for (let last = await new Promise(requestAnimationFrame); gaps.length < count;) {
      list.scrollTop += 150;
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }, SCROLL_FRAMES);
}

async function measureManyNotes({ app }, path) {
  const { page } = app;
  await app.go('Start');
  await page.evaluate(() => {
    window.longTasks = [];
    const record = (list) =>
      window.longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(record).observe({ type: 'longtask' });
  });
  const scroll = async () => {
    const gaps = await scrollFrames(page);
    return `frames: median ${quantile(gaps, 0.5)} ms, 95th percentile ${quantile(gaps, 0.95)} ms`;
  };
  const steps = {
    load: () => app.load(path),
    'scroll the notes': scroll,
    run: async () => void (await clickUntil(app.button('Run'), '.fingerprint')),
    save: () => app.save(),
    'scroll the results': scroll,
    search: async () => {
      await page.getByLabel('Search').fill('Visit 9876.');
      await page.getByText('1 note. Move').waitFor();
    },
    download: async () => void (await app.download('Download rows.jsonl')),
  };
  for (const [name, step] of Object.entries(steps)) {
    const detail = await step();
    const longest = Math.max(0, ...(await page.evaluate(() => window.longTasks.splice(0))));
    const task = longest === 0 ? 'no task over 50 ms' : `longest task ${longest} ms`;
    console.log(`  ${NOTES} notes, ${name}: ${[task, detail].filter(Boolean).join('; ')}`);
  }
}

const folder = await mkdtemp(join(tmpdir(), 'guard-bench-'));
console.log(`build/index.html: ${((await readFile(APP_FILE)).length / 1e6).toFixed(2)} MB`);
for (const hosting of ['served', 'file']) {
  const driver = await openPage({ hosting });
  try {
    console.log(hosting);
    console.log(`  interactive: ${await repeated(() => timeToInteractive(driver))}`);
    console.log(`  sample notes, click to results: ${await repeated(driver.runSamples)}`);
    await writeManyNotes(driver, join(folder, 'notes.jsonl'));
    await measureManyNotes(driver, join(folder, 'notes.jsonl'));
  } finally {
    await driver.close();
  }
}
await rm(folder, { recursive: true });
