import { unzipSync } from 'fflate';
import { InputError } from '../core/errors.js';
import { LIMITS, MEGABYTE, overLimit } from '../core/input/limits.js';
import type { InputFile } from './source.js';

/** The files of a zip, by path. */
export type Unzipped = Record<string, Uint8Array>;

export function isZip({ bytes }: InputFile): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function unzip({ name, bytes }: InputFile): Unzipped {
  try {
    let total = 0;
    // The first pass inflates nothing. The second never inflates past the sizes counted here.
    unzipSync(bytes, {
      filter: ({ size, originalSize }) => {
        total += Math.max(size, originalSize);
        return false;
      },
    });
    if (total <= LIMITS.unzippedMegabytes * MEGABYTE) return unzipSync(bytes);
  } catch {
    throw new InputError(`${name}: the file is damaged, incomplete or protected by a password`);
  }
  throw new InputError(`${name}: ${overLimit('unzippedMegabytes')}`);
}
