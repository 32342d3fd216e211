import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { bundleScript } from './scripts/bundle-script.js';
import { noteBundled } from './vite.licences.js';

const ID = 'virtual:model-runtime';
const runtimeFile = (name) =>
  createRequire(import.meta.url).resolve(`onnxruntime-web/dist/${name}`);
const packed = (content) => JSON.stringify(gzipSync(content, { level: 9 }).toString('base64'));

async function runtimeModule() {
  const worker = await bundleScript('src/lib/translators/model/engine/worker.ts', {
    // The build of the runtime without threads, WebGL and file access.
    resolve: { alias: { 'onnxruntime-web': runtimeFile('ort.wasm-core.min.js') } },
  });
  noteBundled(worker.modules);
  // With Node's globals hidden, the libraries take the same paths in the command as in the page.
  const script = `((process, require, module, exports, Buffer) => {${worker.code}\n})();`;
  const wasm = readFileSync(runtimeFile('ort-wasm-simd.wasm'));
  return `export const script = ${packed(script)};\nexport const wasm = ${packed(wasm)};`;
}

/** Provides the model's worker and its WebAssembly as data, which costs nothing until it is unpacked. */
export function modelRuntime() {
  let source;
  return {
    name: 'model-runtime',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) => (id === `\0${ID}` ? (source ??= runtimeModule()) : undefined),
  };
}
