import type { Exchange, Job, Task } from '../job.js';
import { MAX_POSITIONS } from './architecture.js';
import { Hypothesis } from './hypothesis.js';
import type { Context, Network } from './network.js';
import type { Vocabulary } from './vocabulary.js';

/** With long sentences, fewer than a full batch are decoded together. */
const CACHE_BYTES = 128 * 2 ** 20;
const ENCODER_TOKENS = 256;
/** Keeps the rest of a marker, which is written without a check of the length, within bounds. */
const LONGEST_OUTPUT = MAX_POSITIONS - 8;

export interface Model {
  network: Network;
  vocabulary: Vocabulary;
}

interface Waiting {
  index: number;
  job: Job;
  tokens: number[];
}

interface Active {
  index: number;
  hypothesis: Hypothesis;
  context: Context;
}

/** Translates jobs until there are no more. A finished sentence's place goes to the next at once. */
export async function decode(
  { network, vocabulary }: Model,
  task: Task,
  exchange: Exchange,
): Promise<void> {
  const prefix = vocabulary.splitPrefix(task.prefix);
  const waiting: Waiting[] = [];
  let active: Active[] = [];
  let finished: [number, string | null][] = [];
  let isDrained = false;

  async function fetchJobs(): Promise<void> {
    const wanted = task.batchSize - active.length - waiting.length;
    const jobs = await exchange(finished, wanted);
    finished = [];
    if (wanted > 0 && jobs.length === 0) isDrained = true;
    for (const [index, job] of jobs) {
      const words = vocabulary.splitSource(job.text);
      if (
        words.length === 0 ||
        words.length > task.maxTokens ||
        words.includes(vocabulary.unknown)
      ) {
        finished.push([index, null]);
      } else waiting.push({ index, job, tokens: [...prefix, ...words, vocabulary.end] });
    }
  }

  /** The next sentences for the encoder; a translation is taken to be as long as its source. */
  function takeWaiting(): Waiting[] {
    const held = active.reduce((sum, { context }) => sum + context.sourceLength, 0);
    const room = CACHE_BYTES / (2 * network.bytesPerToken) - held;
    let tokens = 0;
    const count = waiting.findIndex((next, index) => {
      tokens += next.tokens.length;
      return (tokens > room && active.length + index > 0) || (tokens > ENCODER_TOKENS && index > 0);
    });
    return waiting.splice(0, count < 0 ? waiting.length : count);
  }

  while (!isDrained || active.length + waiting.length + finished.length > 0) {
    if (finished.length > 0 || (!isDrained && active.length + waiting.length < task.batchSize)) {
      await fetchJobs();
    }
    for (let next = takeWaiting(); next.length > 0; next = takeWaiting()) {
      const contexts = await network.encode(next.map(({ tokens }) => tokens));
      next.forEach(({ index, job, tokens }, at) => {
        const maxLength = Math.min(3 * (tokens.length - prefix.length) + 10, LONGEST_OUTPUT);
        active.push({
          index,
          hypothesis: new Hypothesis(job, vocabulary, maxLength),
          context: contexts[at],
        });
      });
    }
    if (active.length === 0) continue;

    const scores = await network.step(
      active.map(({ hypothesis }) => hypothesis.cursor),
      active.map(({ context }) => context),
    );
    const size = vocabulary.shortlist.length;
    active = active.filter(({ index, hypothesis }, row) => {
      hypothesis.advance(scores.subarray(row * size, (row + 1) * size));
      if (hypothesis.result !== undefined) finished.push([index, hypothesis.result]);
      return hypothesis.result === undefined;
    });
  }
}
