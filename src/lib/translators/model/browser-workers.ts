import type { WorkerStart } from './engine/worker.js';
import { unpackRuntime, workerCount } from './runtime.js';

export interface ModelWorkers {
  ports: MessagePort[];
  stop(): void;
}

/** Only Chromium tells how much memory there is. */
const ASSUMED_MEMORY_GIB = 6;

/** Starts blob workers, which inherit the page's policy. Each serves one of the ports. */
export async function startModelWorkers(
  onCrash: () => void,
  count?: number,
): Promise<ModelWorkers> {
  const { hardwareConcurrency, deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  const length = count ?? workerCount(hardwareConcurrency, deviceMemory ?? ASSUMED_MEMORY_GIB);
  const { script, wasm } = await unpackRuntime();
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const workers = Array.from({ length }, () => new Worker(url));
  const ports = workers.map((worker) => {
    const { port1, port2: port } = new MessageChannel();
    worker.onerror = onCrash;
    worker.postMessage({ port, wasm } satisfies WorkerStart, [port]);
    return port1;
  });
  return {
    ports,
    stop() {
      for (const worker of workers) worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
