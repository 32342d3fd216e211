import { InputError } from '../../core/errors.js';
import { DEFAULT_SETTINGS } from '../../core/settings.js';
import { digestOf } from '../../core/text/hashing.js';
import type { Translator, TranslatorIdentity } from '../../core/translator.js';
import { withOriginalArticles } from './articles.js';
import { DECODING } from './decoding.js';
import type { Job } from './job.js';
import type { Direction, ModelPack } from './pack/open.js';
import type { WorkerPool } from './pool.js';
import { pronounsFor } from './pronouns.js';
import { placeholderPattern, recode } from './recode.js';

export interface ModelOptions {
  placeholderTemplate?: string;
  /** Checked at once against what the packs offer. */
  targetLanguages?: readonly string[];
  /** Sentences that a worker decodes together. It never changes a result. */
  batchSize?: number;
  /** The second number grows as the run asks for more. */
  onProgress?(sentencesDone: number, sentencesAsked: number): void;
}

const BATCH_SIZE = 48;
const CACHED_SENTENCES = 50_000;
/** No sentence within a pack's limit of tokens is longer, and splitting a huge word is slow. */
const LONGEST_TEXT = 4000;

/** Translates with the models of one or more packs. */
export class ModelTranslator implements Translator {
  readonly attempts = DECODING.attempts.length;
  readonly leaningAttempts = DECODING.attempts.flatMap(({ lean }, at) => (lean > 0 ? [at] : []));
  readonly identity: TranslatorIdentity;
  private readonly directions = new Map<string, Direction>();
  private readonly placeholder: RegExp;
  private readonly cache = new Map<string, string | null>();
  private lastCall: Promise<unknown> = Promise.resolve();
  private done = 0;
  private asked = 0;

  constructor(
    packs: ModelPack[],
    private readonly pool: WorkerPool,
    private readonly options: ModelOptions,
  ) {
    const distinct = new Map(packs.map((pack) => [pack.digest, pack]));
    for (const direction of [...distinct.values()].flatMap((pack) => pack.directions)) {
      const { source, target } = direction;
      if (this.directions.has(`${source}>${target}`)) {
        throw new InputError(`Two model packs translate ${source} to ${target}. Use one of them.`);
      }
      this.directions.set(`${source}>${target}`, direction);
    }
    this.placeholder = placeholderPattern(
      options.placeholderTemplate ?? DEFAULT_SETTINGS.placeholder_template,
    );
    this.identity = {
      name: 'model',
      digest: digestOf(JSON.stringify([DECODING, [...distinct.keys()].sort()])),
    };
    this.requireLanguages(options.targetLanguages ?? []);
  }

  /** Says before a run what would otherwise refuse every sentence of it. */
  requireLanguages(targets: readonly string[]): void {
    const known = new Set([...this.directions.values()].map(({ target }) => target));
    const missing = targets.find((target) => !known.has(target));
    if (missing === undefined) return;
    throw new InputError(
      `No model pack translates into "${missing}", only into ${[...known].sort().join(' and ')}. Add a pack for it, or use the dictionary.`,
    );
  }

  async translate(text: string, source: string, target: string): Promise<string> {
    const [translation] = await this.translateBatch([text], source, target, 0);
    if (translation === null) throw new Error('The model could not translate the text.');
    return translation;
  }

  async translateBatch(
    texts: readonly string[],
    source: string,
    target: string,
    attempt: number,
    originals?: readonly string[],
  ): Promise<(string | null)[]> {
    const direction = this.directions.get(`${source}>${target}`);
    if (!direction) return texts.map(() => null);
    const { stems, detour, lean } = DECODING.attempts[attempt];
    const results: (string | null)[] = texts.map(() => null);

    const prepared = texts.flatMap((text, index) => {
      // A model invents text when it is given none.
      if (!/\p{L}/u.test(text.replace(this.placeholder, ''))) {
        results[index] = text;
        return [];
      }
      const recoded = text.length <= LONGEST_TEXT && recode(text, this.placeholder, stems);
      if (!recoded) return [];
      const original = originals && recoded.recode(originals[index]);
      const job: Job = {
        text: recoded.text,
        markers: recoded.markers,
        detour: detour === (originals ? 'back' : 'out'),
        steering: original ? { original, lean, ...pronounsFor(original, target) } : undefined,
      };
      const restore = (translation: string): string =>
        recoded.restore(
          original ? withOriginalArticles(translation, original, job.markers, target) : translation,
        );
      return [{ index, job, restore }];
    });

    const call = this.lastCall.then(() =>
      this.decode(
        direction,
        prepared.map(({ job }) => job),
      ),
    );
    this.lastCall = call;
    (await call).forEach((translation, at) => {
      if (translation !== null) results[prepared[at].index] = prepared[at].restore(translation);
    });
    return results;
  }

  private async decode({ model, prefix }: Direction, jobs: Job[]): Promise<(string | null)[]> {
    if (this.cache.size > CACHED_SENTENCES) this.cache.clear();
    const keys = jobs.map((job) => JSON.stringify([model.digest, prefix, job]));
    const fresh = [...new Map(keys.map((key, at) => [key, jobs[at]]))].filter(
      ([key]) => !this.cache.has(key),
    );
    this.asked += fresh.length;
    const batchSize = this.options.batchSize ?? BATCH_SIZE;
    const task = { model: model.digest, prefix, maxTokens: model.maxTokens, batchSize };
    await this.pool.run(
      task,
      model.files,
      fresh.map(([, job]) => job),
      (index, translation) => {
        this.cache.set(fresh[index][0], translation);
        this.options.onProgress?.(++this.done, this.asked);
      },
    );
    return keys.map((key) => this.cache.get(key) ?? null);
  }
}
