import { script, wasm } from 'virtual:model-runtime';

function unpack(base64: string): Response {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream('gzip')));
}

/** The one worker script and WebAssembly that both the page and the command run. */
export async function unpackRuntime(): Promise<{ script: string; wasm: ArrayBuffer }> {
  return { script: await unpack(script).text(), wasm: await unpack(wasm).arrayBuffer() };
}

const GIB_PER_WORKER = 1;
const GIB_FOR_THE_REST = 2;

export function workerCount(cores: number, memoryGib: number): number {
  return Math.max(1, Math.min(cores, Math.floor((memoryGib - GIB_FOR_THE_REST) / GIB_PER_WORKER)));
}
