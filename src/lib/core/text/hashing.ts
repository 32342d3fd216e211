import { blake2b } from '@noble/hashes/blake2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const encoder = new TextEncoder();
const scratch = new Uint8Array(1 << 18);

/** A text's UTF-8 bytes, valid until the next call: allocating costs more than hashing a note. */
function borrowBytes(text: string): Uint8Array {
  if (text.length * 3 > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(borrowBytes(text)));
}

export function blake2bHex(text: string, bytes: number): string {
  return bytesToHex(blake2b(borrowBytes(text), { dkLen: bytes }));
}

/** `sha256:` and the SHA-256 of a text's UTF-8 bytes. */
export function digestOf(text: string): string {
  return `sha256:${sha256Hex(text)}`;
}

/** `digestOf` for a text that comes in parts. */
export class Digest {
  private readonly hash = sha256.create();

  add(part: string | Uint8Array): void {
    this.hash.update(typeof part === 'string' ? borrowBytes(part) : part);
  }

  finish(): string {
    return `sha256:${bytesToHex(this.hash.digest())}`;
  }
}
