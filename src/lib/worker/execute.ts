import { createEndpoint, proxy, transfer } from 'comlink';
import type { RunResult } from '../core/augment/run.js';
import { startModelWorkers } from '../translators/model/browser-workers.js';
import { Bridge, crashed, mainWorker } from './bridge.js';
import { newId } from './new-id.js';
import type { RunListener, RunRequest } from './running.js';

/** With less input, starting more workers takes longer than the run. */
const BYTES_WORTH_SHARING = 2_000_000;
/** The main worker cannot keep up with more. */
const MOST_HELPERS = 2;
/** From here on memory is scarcer than time, and each worker's heap grows to some 200 MB. */
const LARGE_BYTES = 50_000_000;

interface Helpers {
  ports: MessagePort[];
  stop(): void;
}

async function startDictionaryWorkers(bytes: number, onCrash: () => void): Promise<Helpers> {
  // One core is left to the main worker, which hashes and compresses what the others make.
  const spareCores = Math.min(
    navigator.hardwareConcurrency - 1,
    bytes < LARGE_BYTES ? MOST_HELPERS : 1,
  );
  const length = bytes >= BYTES_WORTH_SHARING ? spareCores : 0;
  const bridges = Array.from({ length }, () => new Bridge(onCrash));
  const ports = bridges.map((bridge) => bridge.call((engine) => engine[createEndpoint]()));
  return { ports: await Promise.all(ports), stop: () => bridges.forEach((one) => one.stop()) };
}

/** Runs a job on as many threads as it can use. Aborting ends them all at once. */
export async function execute(
  request: Omit<RunRequest, 'ports' | 'id'>,
  listener: RunListener,
  signal: AbortSignal,
): Promise<RunResult> {
  signal.throwIfAborted();
  const main = mainWorker();
  const onCrash = (): void => main.stop(crashed());
  const cancel = (): void => main.stop();
  signal.addEventListener('abort', cancel);
  const onlyRecalls = request.earlier.length > 0 && request.from === 0;
  const bytes = onlyRecalls ? 0 : request.job.notes.files.reduce((sum, file) => sum + file.size, 0);
  const { ports, stop } = await (request.packs
    ? startModelWorkers(onCrash)
    : startDictionaryWorkers(bytes, onCrash));
  try {
    const sent = transfer({ ...request, ports, id: newId() }, ports);
    return await main.call((engine) => engine.runJob(sent, proxy(listener)));
  } finally {
    signal.removeEventListener('abort', cancel);
    stop();
    // Results need none of the notes that it holds, and downloading them needs the room.
    if (bytes >= LARGE_BYTES) main.stop();
  }
}
