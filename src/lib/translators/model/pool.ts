import { proxy, wrap, type Remote } from 'comlink';
import { InputError } from '../../core/errors.js';
import type { Engine } from './engine/worker.js';
import type { Exchange, Job, Task } from './job.js';
import type { ModelFiles } from './pack/manifest.js';

/** A worker keeps models up to this size of files: both directions of one opus-mt pair. */
const RESIDENT_BYTES = 300e6;
/** Fewer sentences than this are not worth loading a model into one more worker. */
const LEAST_SHARE = 4;

interface Member {
  engine: Remote<Engine>;
  /** The size of each loaded model, the least recently used first. */
  loaded: Map<string, number>;
}

const crashed = (): InputError =>
  new InputError(
    'The model stopped, most likely because memory ran out. Close other programs or tabs and run again.',
  );

async function makeResident(
  { engine, loaded }: Member,
  digest: string,
  files: ModelFiles,
): Promise<void> {
  const bytes = Object.values(files).reduce((sum, file) => sum + file.length, 0);
  if (!loaded.delete(digest)) {
    for (const oldest of loaded.keys()) {
      if ([...loaded.values()].reduce((sum, size) => sum + size, bytes) <= RESIDENT_BYTES) break;
      await engine.unload(oldest);
      loaded.delete(oldest);
    }
    await engine.load(digest, files);
  }
  loaded.set(digest, bytes);
}

/** Shares jobs among workers, which come back for more as they finish. One call at a time. */
export class WorkerPool {
  private readonly members: Member[];
  private fail!: (error: InputError) => void;
  private readonly failure = new Promise<never>((_, reject) => (this.fail = reject));

  constructor(ports: MessagePort[]) {
    this.members = ports.map((port) => ({ engine: wrap<Engine>(port), loaded: new Map() }));
    this.failure.catch(() => {});
  }

  /** A dead worker never answers, so whoever started it has to tell. */
  reportCrash(): void {
    this.fail(crashed());
  }

  async run(
    task: Task,
    files: ModelFiles,
    jobs: Job[],
    onResult: (index: number, result: string | null) => void,
  ): Promise<void> {
    // The longest go first, so that the last batches empty quickly and together.
    const queue = [...jobs.entries()].sort(([, a], [, b]) => a.text.length - b.text.length);
    const members = this.members.slice(0, Math.ceil(jobs.length / LEAST_SHARE));
    const first = members.map((): [number, Job][] => []);
    for (let dealt = 0; dealt < members.length * task.batchSize && queue.length > 0; dealt++) {
      first[dealt % members.length].push(queue.pop()!);
    }

    const work = members.map(async (member, at) => {
      const exchange: Exchange = async (finished, wanted) => {
        for (const [index, result] of finished) onResult(index, result);
        return first[at].length > 0
          ? first[at].splice(0)
          : queue.splice(Math.max(0, queue.length - wanted));
      };
      await makeResident(member, task.model, files);
      await member.engine.decode(task, proxy(exchange));
    });
    try {
      await Promise.race([Promise.all(work), this.failure]);
    } catch (error) {
      // An error loses its class between threads. Only ours are known not to quote a note.
      const isOurs = error instanceof Error && error.name === 'InputError';
      this.fail(isOurs ? new InputError(error.message) : crashed());
      await this.failure;
    }
  }
}
