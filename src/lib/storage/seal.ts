import { InputError } from '../core/errors.js';

const ROUNDS = 600_000;
const IV_BYTES = 12;
const TAG_BYTES = 16;
/** Sealing in pieces keeps memory flat and the page responsive. */
const PIECE_BYTES = 4 * 1024 * 1024;

export interface Seal {
  salt: Uint8Array<ArrayBuffer>;
  key: CryptoKey;
}

export async function deriveSeal(
  passphrase: string,
  salt = crypto.getRandomValues(new Uint8Array(16)),
): Promise<Seal> {
  if (!crypto.subtle) {
    throw new InputError('Browsers offer encryption only on https, on localhost and from a file.');
  }
  const bytes = new TextEncoder().encode(passphrase.normalize('NFC'));
  const secret = await crypto.subtle.importKey('raw', bytes, 'PBKDF2', false, ['deriveKey']);
  const key = await crypto.subtle.deriveKey(
    { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: ROUNDS },
    secret,
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
  return { salt, key };
}

async function mapPieces(
  blob: Blob,
  size: number,
  change: (piece: ArrayBuffer) => Promise<BlobPart[]>,
): Promise<Blob> {
  const pieces: Blob[] = [];
  for (let start = 0; start < blob.size; start += size) {
    pieces.push(new Blob(await change(await blob.slice(start, start + size).arrayBuffer())));
  }
  return new Blob(pieces);
}

export function seal(plain: Blob, { key }: Seal): Promise<Blob> {
  return mapPieces(plain, PIECE_BYTES, async (piece) => {
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    return [iv, await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, piece)];
  });
}

export function unseal(sealed: Blob, { key }: Seal): Promise<Blob> {
  return mapPieces(sealed, IV_BYTES + PIECE_BYTES + TAG_BYTES, async (piece) => {
    const cipher = { name: 'AES-GCM', iv: piece.slice(0, IV_BYTES) };
    const plain = await crypto.subtle.decrypt(cipher, key, piece.slice(IV_BYTES)).catch(() => {
      throw new InputError('That passphrase does not open this run.');
    });
    return [plain];
  });
}
