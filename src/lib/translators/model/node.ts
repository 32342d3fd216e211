import { availableParallelism, totalmem } from 'node:os';
import { Worker, type MessagePort as NodePort } from 'node:worker_threads';
import type { ModelPack } from './pack/open.js';
import { WorkerPool } from './pool.js';
import { unpackRuntime, workerCount } from './runtime.js';
import { ModelTranslator, type ModelOptions } from './translator.js';

/** As much of a web worker as the script needs, so that Node runs the very code that the page does. */
const PRELUDE = `
  const { parentPort } = require('node:worker_threads');
  globalThis.self = globalThis;
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
`;

export interface StartedModel {
  translator: ModelTranslator;
  close(): Promise<void>;
}

function memoryGib(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 30;
}

/** A translator over packs, on worker threads. They keep the process alive until `close`. */
export async function startModel(
  packs: ModelPack[],
  options: ModelOptions & { workers?: number } = {},
): Promise<StartedModel> {
  const { script, wasm } = await unpackRuntime();
  const length = options.workers ?? workerCount(availableParallelism(), memoryGib());
  const channels = Array.from({ length }, () => new MessageChannel());
  const pool = new WorkerPool(channels.map(({ port1 }) => port1));
  const workers = channels.map(({ port2: port }) => {
    const worker = new Worker(PRELUDE + script, { eval: true, execArgv: [] });
    worker.on('error', () => pool.reportCrash());
    worker.postMessage({ port, wasm }, [port as unknown as NodePort]);
    return worker;
  });
  const close = async (): Promise<void> => {
    await Promise.all(workers.map((worker) => worker.terminate()));
  };
  try {
    return { translator: new ModelTranslator(packs, pool, options), close };
  } catch (error) {
    await close();
    throw error;
  }
}
