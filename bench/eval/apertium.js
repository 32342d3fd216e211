// Round trips the negex sentences through Debian's apertium-eng-spa, a translator that makes real
// mistakes, and prints a fixed sample of what the guard accepts, for reading.
// usage: node bench/eval/apertium.js SHARED_FOLDER [HOW_MANY] [accepted|refused]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSettings, run, toEntry } from '../../dist/index.js';

const [shared, howMany = '100', wanted = 'accepted'] = process.argv.slice(2);
const MODES = { en: 'eng-spa', es: 'spa-eng' };

const translator = {
  translate: async (text, source) => (await translator.translateBatch([text], source))[0],
  async translateBatch(texts, source) {
    const input = texts.map((text) => text.replace(/\s+/g, ' ')).join('\n\n');
    const output = execFileSync('sh', ['-c', `cat | apertium -u ${MODES[source]}`], { input });
    return output.toString().split('\n\n');
  },
};

const lines = readFileSync(join(shared, 'data/negex/rows.jsonl'), 'utf8').trim().split('\n');
const distinct = new Map(
  lines.map((line) => JSON.parse(line)).map((row) => [row.text.toLowerCase(), row]),
);
const entries = [...distinct.values()].map((row) => toEntry(row, row.id));
const counts = {};
const sample = new Map();

await run(entries, parseSettings({ outputs: ['backtranslation'] }), {
  translator,
  onOutcomes(outcomes) {
    for (const { index, variants } of outcomes) {
      for (const sentence of variants.flatMap((variant) => variant.sentences)) {
        const { status, start, end, result, refusal, reasons } = sentence;
        counts[status] = (counts[status] ?? 0) + 1;
        if (status !== (wanted === 'accepted' ? 'changed' : 'refused')) continue;
        const source = entries[index].text.slice(start, end).replace(/\s+/g, ' ');
        const key = createHash('sha256').update(source).digest('hex');
        sample.set(key, `${source}\n  ${result ?? refusal.text} ${reasons.join(' ')}`);
      }
    }
  },
});

console.log(counts);
for (const key of [...sample.keys()].sort().slice(0, Number(howMany))) console.log(sample.get(key));
