import { wrap, type Remote } from 'comlink';
import { InputError } from '../core/errors.js';
import type { Engine } from './engine.worker.js';
import EngineWorker from './engine.worker.js?worker&inline';

class Stopped extends Error {
  override readonly name = 'Stopped';
}

export function crashed(): Error {
  return new InputError('The background worker crashed, perhaps for lack of memory.');
}

/** One worker as the page sees it. Its calls fail, and never hang, once it stops or crashes. */
export class Bridge {
  readonly #worker = new EngineWorker();
  readonly #engine = wrap<Engine>(this.#worker);
  readonly #waiting = new Set<(reason: Error) => void>();
  #ending: Error | null = null;

  constructor(onCrash?: () => void) {
    this.#worker.addEventListener('error', (event) => {
      // Its message could quote a note, so it stays out of the console.
      event.preventDefault();
      this.stop(crashed());
      onCrash?.();
    });
  }

  get ended(): boolean {
    return this.#ending !== null;
  }

  call<T>(use: (engine: Remote<Engine>) => T): Promise<Awaited<T>> {
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(this.#ending);
      this.#waiting.add(reject);
      Promise.resolve(use(this.#engine))
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  stop(reason: Error = new Stopped()): void {
    this.#ending ??= reason;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(this.#ending);
  }
}

let current: Bridge | undefined;

/** The worker holds nothing but caches, so a new one can take over at any time. */
export function mainWorker(): Bridge {
  if (!current || current.ended) current = new Bridge();
  return current;
}

/** Asks the main worker, and asks a new one if a cancel or a crash ends it in the meantime. */
export async function ask<T>(use: (engine: Remote<Engine>) => T, crashes = 0): Promise<Awaited<T>> {
  const worker = mainWorker();
  try {
    return await worker.call(use);
  } catch (error) {
    if (error instanceof Stopped) return ask(use, crashes);
    // After a second crash, the question itself is the likely cause.
    if (worker.ended && crashes === 0) return ask(use, 1);
    throw error;
  }
}
