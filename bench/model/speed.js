import { availableParallelism } from 'node:os';
import { sample } from './data.js';

const CURRENT_BATCHES = [8, 16, 32];

/**
 * Target 1: sentences per second on one core and on all, half from negex and half from tico19.
 * The stock pipeline does not batch, so it gets an evenly spread share of the same sentences.
 */
export async function measureSpeed({ translate, data, peerVersion }, weights, count) {
  const texts = [
    ...sample(data.negex, count / 2).map(({ text }) => text),
    ...sample(data.tico(weights.language), count / 2).map(({ source }) => source),
  ].sort((a, b) => a.length - b.length);
  const few = sample(texts, count / 6);
  console.log(
    `\nSpeed on ${weights.name}: ${texts.length} sentences, ${few.length} of them for stock`,
  );

  let batches = CURRENT_BATCHES;
  for (const threads of new Set([1, availableParallelism()])) {
    const ours = await translate(weights, { library: 'ours', threads }, texts);
    const stock = await translate(weights, { library: 'stock', threads, batch: 1 }, few);
    const current = [];
    for (const batch of batches) {
      current.push({
        batch,
        ...(await translate(weights, { library: 'current', threads, batch }, texts)),
      });
    }
    const best = current.reduce((a, b) => (b.perSecond > a.perSecond ? b : a));
    // The best batch size on one core is kept for all cores.
    batches = [best.batch];

    const length = (outputs) => outputs.join('').length / outputs.length;
    const line = (name, { perSecond, outputs, peak }) =>
      console.log(
        `  ${threads} core(s), ${name}: ${perSecond.toFixed(2)}/s, ours is ${(ours.perSecond / perSecond).toFixed(1)}×` +
          ` (${length(outputs).toFixed(0)} characters a sentence, tab peak ${peak} MiB)`,
      );
    line('ours', ours);
    line('2.17.2 greedy', stock);
    for (const result of current) line(`${peerVersion} in batches of ${result.batch}`, result);
  }
}
