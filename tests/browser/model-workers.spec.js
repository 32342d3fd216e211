import { tinyPack } from '../unit/model/tiny-pack.ts';
import { runCommand } from './support/command.js';
import { file, jsonl, note } from './support/inputs.js';
import { expect, test } from './support/test.js';

const PACK = file('es.zip', await tinyPack());
const OPENINGS = [
  'The scan shows',
  'She reports',
  'His mother reports no',
  'There is',
  'EXAM SHOWS',
  'We found',
];
const FINDINGS = [
  'a rash',
  'mild pain in her left knee',
  'edema of 2 cm',
  'cough, worse at night',
  'a mass ≥ 3 mm',
];
const NOTES = jsonl(
  OPENINGS.flatMap((opening) => FINDINGS.map((finding) => `${opening} ${finding}.`)).map(
    (text, at) => note(`n${at}`, text),
  ),
);

for (const workers of [1, 3]) {
  test(`${workers} model worker(s) give the command's fingerprint @once`, async ({
    app,
    page,
  }, info) => {
    await page.evaluate((value) => {
      Object.defineProperties(navigator, {
        hardwareConcurrency: { value },
        deviceMemory: { value: 8 },
      });
    }, workers);
    await app.drop(PACK);
    await page.getByRole('heading', { name: 'English ⇄ Spanish' }).waitFor();
    await app.load(NOTES);
    const started = [];
    page.on('worker', (worker) => started.push(worker));
    const expected = await runCommand(
      info.outputPath(),
      NOTES,
      '--model',
      PACK,
      '--only',
      'backtranslation',
    );
    expect(await app.run()).toBe(expected.fingerprint);
    expect(started).toHaveLength(workers);
    expect(expected.rows.toString()).toContain('The scan reveals a rash.');
  });
}
