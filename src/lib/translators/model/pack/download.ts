import { InputError } from '../../../core/errors.js';
import type { Offer } from '../catalogue.js';
import { checkPackSize } from './manifest.js';
import { collectFiles, writePack } from './write.js';

export const HUB = 'https://huggingface.co';

export interface DownloadOptions {
  hub: string;
  onProgress(bytes: number): void;
  signal?: AbortSignal;
}

/** Fetches both directions of a language and makes them a pack. */
export async function downloadPack(
  offer: Offer,
  { hub, onProgress, signal }: DownloadOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  let received = 0;
  const counted = (): TransformStream<Uint8Array, Uint8Array> =>
    new TransformStream({
      transform(chunk, next) {
        checkPackSize((received += chunk.length));
        onProgress(received);
        next.enqueue(chunk);
      },
    });

  async function download(model: string, file: string): Promise<Uint8Array | undefined> {
    try {
      const response = await fetch(`${hub}/${model}/resolve/main/${file}`, { signal });
      if (response.status === 404) return undefined;
      if (!response.ok) throw new InputError(`${hub} refused ${model} (HTTP ${response.status}).`);
      return new Uint8Array(
        await new Response(response.body!.pipeThrough(counted())).arrayBuffer(),
      );
    } catch (error) {
      if (error instanceof InputError || signal?.aborted) throw error;
      throw new InputError(
        `The download of ${model} from ${hub} failed. Check the connection and try again.`,
      );
    }
  }

  const directions = [];
  for (const { name, licence, ...direction } of offer.directions) {
    const files = await collectFiles(name, (file) => download(name, file));
    directions.push({ ...direction, model: { name, licence, files } });
  }
  return writePack(directions);
}
