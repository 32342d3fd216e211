import type { RunResult } from '$lib/core/augment/run.js';
import { execute } from '$lib/worker/execute.js';
import type { Chunk, Job } from '$lib/worker/views.js';
import { BUILD } from './build.js';
import { messageOf } from './faults.svelte.js';
import { inBatches } from './in-batches.js';
import { models } from './models.svelte.js';

export interface RunStart {
  job: Job;
  total: number;
  chunks?: Chunk[];
  result?: RunResult | null;
}

/** One run and its results so far. They are held here, so no fault in a worker can take them. */
export class Run {
  job: Job;
  chunks: Chunk[];
  /** Null while the run is unfinished. */
  result: RunResult | null;
  readonly total: number;
  readonly reopened: boolean;
  /** `reviewing`: a finished run is being worked out again with other rows excluded. */
  activity = $state<'running' | 'reviewing' | null>(null);
  /** Why it stopped before its end. */
  interruption = $state('');
  secondsLeft = $state<number | null>(null);
  /** From 0 to 1. */
  share = $state(0);
  /** The rows that the reviewer wants out. The job follows as soon as its results do. */
  excluded: string[];
  /** The results whose rows were last downloaded. */
  downloaded: Chunk[] | null = null;
  onChange = (): void => {};
  #controller = new AbortController();

  constructor({ job, total, chunks = [], result = null }: RunStart) {
    this.job = $state.raw(job);
    this.chunks = $state.raw(chunks);
    this.result = $state.raw(result);
    this.excluded = $state.raw(job.settings.excluded_rows);
    this.total = total;
    this.reopened = chunks.length > 0;
  }

  /** Another build's results must not mix with this one's: nobody could reproduce the whole. */
  get readOnly(): boolean {
    return this.job.build !== BUILD;
  }

  get done(): number {
    const last = this.chunks.at(-1);
    return last ? last.first + last.marks.length : 0;
  }

  get rowCount(): number {
    return this.chunks.reduce((sum, chunk) => sum + chunk.rowCount, 0);
  }

  /** Starts the run, or takes it up where it stopped. */
  async proceed(): Promise<void> {
    const from = this.done;
    const arrivals = inBatches((chunks: Chunk[]) => {
      this.chunks = [...this.chunks, ...chunks];
      this.onChange();
    });
    await this.#perform('running', async () => {
      this.result = await this.#execute(this.job, from, arrivals.add).finally(arrivals.flush);
    });
  }

  async setExcluded(key: string, excluded: boolean): Promise<void> {
    const others = this.excluded.filter((other) => other !== key);
    this.excluded = excluded ? [...others, key].sort() : others;
    if (this.activity) return;
    await this.#perform('reviewing', async () => {
      while (this.excluded !== this.job.settings.excluded_rows) {
        const job = {
          ...this.job,
          settings: { ...this.job.settings, excluded_rows: this.excluded },
        };
        const chunks: Chunk[] = [];
        this.result = await this.#execute(job, 0, (chunk) => chunks.push(chunk));
        this.job = job;
        this.chunks = chunks;
      }
    });
    this.excluded = this.job.settings.excluded_rows;
  }

  cancel(): void {
    this.#controller.abort();
  }

  async #perform(activity: 'running' | 'reviewing', work: () => Promise<void>): Promise<void> {
    this.#controller = new AbortController();
    this.activity = activity;
    this.interruption = '';
    this.secondsLeft = null;
    try {
      await work();
    } catch (error) {
      this.interruption = this.#controller.signal.aborted ? 'You cancelled it.' : messageOf(error);
    }
    this.activity = null;
    this.onChange();
  }

  #execute(job: Job, from: number, onChunk: (chunk: Chunk) => void): Promise<RunResult> {
    const packs = job.packs && models.filesOf(job.packs);
    this.share = from / this.total;
    const started = performance.now();
    const onProgress = (share: number): void => {
      const seconds = (performance.now() - started) / 1000;
      const percent = Math.floor((100 * (from + share * (this.total - from))) / this.total);
      this.share = Math.max(this.share, percent / 100);
      if (share > 0 && seconds > 1) this.secondsLeft = Math.ceil((seconds * (1 - share)) / share);
    };
    const listener = { onChunk, onProgress };
    return execute({ job, packs, earlier: this.chunks, from }, listener, this.#controller.signal);
  }
}
