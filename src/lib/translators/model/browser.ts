import { openPackFile } from './pack/open.js';
import { WorkerPool } from './pool.js';
import { ModelTranslator, type ModelOptions } from './translator.js';

/** A translator over stored packs, checked again, and the workers behind `ports`. */
export async function openModelTranslator(
  files: Blob[],
  ports: MessagePort[],
  options: ModelOptions = {},
): Promise<ModelTranslator> {
  const packs = [];
  for (const file of files) packs.push(await openPackFile(file));
  return new ModelTranslator(packs, new WorkerPool(ports), options);
}
