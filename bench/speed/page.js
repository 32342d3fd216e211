// The built page in Chromium, beside the command.
import assert from 'node:assert/strict';
import { openPage } from '../page-driver.js';
import { everyInput } from './interfaces.js';
import { BACK, commandRun, median, printTable } from './measure.js';
import { MANY_NOTES } from './sizes.js';

async function inFreshPage(options, use) {
  const page = await openPage(options);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

const pageRun = ({ path, to }, options) =>
  inFreshPage(options, async (page) => {
    const result = await page.runFile(path, {
      target_languages: [to],
      outputs: ['backtranslation'],
    });
    return {
      ...result,
      totalMs: result.readMs + result.runMs + result.saveMs,
      megabytes: await page.peakMegabytes(),
    };
  });

const rowOf = (name, { readMs, runMs, saveMs, exportMs, rows, megabytes }) => ({
  Input: name,
  Read: readMs,
  Run: runMs,
  Save: saveMs,
  Export: exportMs,
  Rows: rows,
  MiB: megabytes,
});

export default async function measurePage(workloads, targets) {
  const clicks = [];
  while (clicks.length < 3) clicks.push(await inFreshPage({}, (page) => page.runSamples()));
  targets.atMost('The sample notes show results', median(clicks), 300, ' ms');

  const rows = [];
  const large = workloads.corpus('abstracts', 10);
  for (const input of everyInput(workloads)) {
    const result = await pageRun(input);
    rows.push(rowOf(input.name, result));
    if (input !== large) continue;
    const [inCommand, onOneCore] = [commandRun(input, ...BACK), await pageRun(input, { cores: 1 })];
    assert.equal(result.fingerprint, inCommand.fingerprint);
    rows.push(rowOf(`${input.name}, one core`, onOneCore));
    targets.atMost(
      `The page beside the command, ${input.name}`,
      result.totalMs / inCommand.wallMs,
      1.5,
      '×',
    );
    targets.atLeast(
      'The page gains from its other cores',
      onOneCore.runMs / result.runMs,
      1.1,
      '×',
    );
  }
  const many = workloads.kilobyteNotes(MANY_NOTES);
  const result = await pageRun(many);
  assert(result.rows > MANY_NOTES / 2);
  targets.atMost(`The page on ${many.name}`, result.megabytes, 1024, ' MiB');
  printTable('The page, back-translating, in milliseconds on the clock.', [
    ...rows,
    rowOf(many.name, result),
  ]);
}
