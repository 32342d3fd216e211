import { signatureOf } from './signature.js';

export type TextMatch = 'same' | 'near';

/** Shared shingles that two short texts need, and that a text needs to count as part of another. */
const FEWEST_SHARED = 4;
const FEWEST_CONTAINED = 12;

/** A template's shingles are in every note. Listing only a few of those keeps look-ups linear. */
const TEXTS_PER_SHINGLE = 4;
const CANDIDATES = 10;

function isNear(shared: number, size: number, otherSize: number): boolean {
  return (
    (shared >= FEWEST_SHARED && 2 * shared >= Math.max(size, otherSize)) ||
    (shared >= FEWEST_CONTAINED && 2 * shared >= Math.min(size, otherSize))
  );
}

function countShared(a: Int32Array, b: Int32Array): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  let shared = 0;
  let at = 0;
  // Long strides keep a short note's look into a very long one short.
  const stride = Math.ceil(Math.sqrt(long.length));
  for (const shingle of short) {
    while (at + stride < long.length && long[at + stride] < shingle) at += stride;
    while (at < long.length && long[at] < shingle) at++;
    if (long[at] === shingle) shared++;
  }
  return shared;
}

/** Tells whether a text is one of many, or a near-duplicate of one. */
export class TextIndex {
  private readonly keys = new Set<number>();
  private readonly shinglesByText: Int32Array[] = [];
  /** A chained hash table in flat arrays. Slots count from 1, and 0 ends a chain. */
  private readonly firstSlot: Int32Array;
  private readonly nextSlot: Int32Array;
  private readonly slotShingle: Int32Array;
  private readonly slotText: Int32Array;
  /** Shared shingles by text, all 0 between look-ups. */
  private readonly hits: Int32Array;

  constructor(texts: Iterable<string>) {
    let total = 1;
    for (const text of texts) {
      const { key, shingles } = signatureOf(text);
      if (this.keys.has(key)) continue;
      this.keys.add(key);
      this.shinglesByText.push(shingles);
      total += shingles.length;
    }
    this.firstSlot = new Int32Array(1 << (31 - Math.clz32(total)));
    this.nextSlot = new Int32Array(total);
    this.slotShingle = new Int32Array(total);
    this.slotText = new Int32Array(total);
    this.hits = new Int32Array(this.shinglesByText.length);

    let slot = 1;
    this.shinglesByText.forEach((shingles, text) => {
      for (const shingle of shingles) {
        if (this.visitTextsWith(shingle) === TEXTS_PER_SHINGLE) continue;
        const bucket = shingle & (this.firstSlot.length - 1);
        this.slotShingle[slot] = shingle;
        this.slotText[slot] = text;
        this.nextSlot[slot] = this.firstSlot[bucket];
        this.firstSlot[bucket] = slot++;
      }
    });
  }

  match(text: string): TextMatch | null {
    if (this.keys.size === 0) return null;
    const { key, shingles } = signatureOf(text);
    if (this.keys.has(key)) return 'same';
    const isNearTo = (other: Int32Array): boolean =>
      isNear(countShared(shingles, other), shingles.length, other.length);
    return this.candidatesFor(shingles).some(isNearTo) ? 'near' : null;
  }

  /** The texts that would share most with this one, if they had all its template shingles too. */
  private candidatesFor(shingles: Int32Array): Int32Array[] {
    const { hits } = this;
    const found: number[] = [];
    const hit = (text: number): unknown => hits[text]++ === 0 && found.push(text);
    let templated = 0;
    for (const shingle of shingles) {
      if (this.visitTextsWith(shingle, hit) === TEXTS_PER_SHINGLE) templated++;
    }

    const scored: { other: Int32Array; score: number }[] = [];
    for (const text of found) {
      const other = this.shinglesByText[text];
      const smaller = Math.min(shingles.length, other.length);
      if (isNear(Math.min(hits[text] + templated, smaller), shingles.length, other.length)) {
        scored.push({ other, score: hits[text] / smaller });
      }
      hits[text] = 0;
    }
    scored.sort((a, b) => b.score - a.score);
    return scored.slice(0, CANDIDATES).map(({ other }) => other);
  }

  /** Returns how many texts are listed for the shingle. */
  private visitTextsWith(shingle: number, visit?: (text: number) => unknown): number {
    let count = 0;
    const bucket = shingle & (this.firstSlot.length - 1);
    for (let slot = this.firstSlot[bucket]; slot !== 0; slot = this.nextSlot[slot]) {
      if (this.slotShingle[slot] !== shingle) continue;
      count++;
      visit?.(this.slotText[slot]);
    }
    return count;
  }
}
