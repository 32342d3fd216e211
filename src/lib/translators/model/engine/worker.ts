import { expose, releaseProxy, type Remote } from 'comlink';
import { env } from 'onnxruntime-web';
import type { Exchange, Task } from '../job.js';
import type { ModelFiles } from '../pack/manifest.js';
import { decode, type Model } from './decode.js';
import { Network } from './network.js';
import { readModel } from './read-model.js';
import { Vocabulary } from './vocabulary.js';

/** A worker's first message. */
export interface WorkerStart {
  port: MessagePort;
  wasm: ArrayBuffer;
}

const models = new Map<string, Model>();

const engine = {
  async load(digest: string, files: ModelFiles): Promise<void> {
    const { config, architecture } = readModel(files);
    const vocabulary = new Vocabulary(files, config);
    models.set(digest, {
      vocabulary,
      network: await Network.build(architecture, vocabulary.shortlist),
    });
  },

  async unload(digest: string): Promise<void> {
    await models.get(digest)?.network.release();
    models.delete(digest);
  },

  async decode(task: Task, exchange: Exchange): Promise<void> {
    await decode(models.get(task.model)!, task, exchange);
    (exchange as Remote<Exchange>)[releaseProxy]();
  },
};

export type Engine = typeof engine;

addEventListener('message', ({ data: { port, wasm } }: MessageEvent<WorkerStart>) => {
  env.wasm.numThreads = 1;
  env.wasm.wasmPaths = '';
  // The runtime asks for its code by address. This is the only answer that the worker can get.
  globalThis.fetch = async () =>
    new Response(wasm, { headers: { 'content-type': 'application/wasm' } });
  // It also prints its own account of a failure, which the pool tells in plain words.
  console.warn = console.error = () => {};
  expose(engine, port);
});
