import { availableParallelism } from 'node:os';
import { DictionaryTranslator, TranslationGuard } from '../../dist/index.js';
import { chrF } from './chrf.js';
import { percent, sample } from './data.js';

const OURS = { library: 'ours', threads: availableParallelism() };
const STOCK = { library: 'stock', threads: availableParallelism(), batch: 1 };

/** Target 2. */
export async function measureChrF({ translate, data }, weights, count) {
  const pairs = sample(data.tico(weights.language), count);
  const sources = pairs.map(({ source }) => source);
  const { outputs: ours } = await translate(weights, OURS, sources);
  const { outputs: stock } = await translate(weights, STOCK, sources);
  const report = (name, keep) => {
    const references = pairs.filter(keep).map(({ candidate }) => candidate);
    const [a, b] = [ours, stock].map((outputs) =>
      chrF(outputs.filter(keep), references).toFixed(1),
    );
    console.log(`  ${name} (${references.length}): ours ${a}, stock greedy ${b}`);
  };
  console.log(`\nchrF on tico19, en to ${weights.language}, ${weights.name}`);
  report('all, a refusal counting as empty', () => true);
  report('those that we did not refuse', (_, index) => ours[index] !== null);
}

/** Target 3. */
export async function measurePlaceholders({ translate, data }, weights, count) {
  const guard = new TranslationGuard(new DictionaryTranslator());
  const placeholdersOf = (text) => (text.match(/__OMP\d+__/g) ?? []).sort().join();
  const masked = data.negex
    .map(({ text, gold_spans: spans }) => guard.protect(text, { language: 'en', spans }).maskedText)
    .filter((text) => placeholdersOf(text) && /\p{L}/u.test(text.replace(/__OMP\d+__/g, '')));

  console.log(`\nMasked negex sentences that keep every placeholder, ${weights.name}`);
  for (const [setting, texts] of [
    [OURS, sample(masked, count)],
    [STOCK, sample(masked, count / 5)],
  ]) {
    const { outputs } = await translate(weights, setting, texts);
    const kept = outputs.filter(
      (output, at) => placeholdersOf(output ?? '') === placeholdersOf(texts[at]),
    );
    const refused = outputs.filter((output) => output === null).length;
    console.log(
      `  ${setting.library}: ${percent(kept.length, texts.length)}; ${refused} refused outright`,
    );
  }
}
