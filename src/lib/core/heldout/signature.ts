import { classOf, DIGIT, IDEOGRAPH, LETTER } from '../text/characters.js';
import { fold } from '../text/fold.js';

/** What is left of a text without its punctuation, case, spacing and Unicode form. */
export interface Signature {
  /** A 53-bit hash of its letters and digits. */
  key: number;
  /** A hash of each run of three words or four ideographs, sorted, each once. */
  shingles: Int32Array;
}

const WORD_WEIGHT = 4;
const IDEOGRAPH_WEIGHT = 3;
const SHINGLE_WEIGHT = 12;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function shinglesOf(words: number[], weights: number[]): Int32Array {
  const shingles = new Int32Array(words.length);
  let count = 0;
  for (let first = 0; first < words.length; first++) {
    let hash = 1;
    let weight = 0;
    for (let at = first; at < words.length && weight < SHINGLE_WEIGHT; at++) {
      hash = mix(hash, words[at]);
      weight += weights[at];
    }
    if (weight >= SHINGLE_WEIGHT) shingles[count++] = hash;
  }
  shingles.subarray(0, count).sort();
  let distinct = 0;
  for (let at = 0; at < count; at++) {
    if (at === 0 || shingles[at] !== shingles[distinct - 1]) shingles[distinct++] = shingles[at];
  }
  return shingles.subarray(0, distinct);
}

export function signatureOf(text: string): Signature {
  const folded = fold(text);
  const words: number[] = [];
  const weights: number[] = [];
  let high = 1;
  let low = 0x811c9dc5;
  let inWord = false;
  for (let at = 0; at < folded.length; at++) {
    const codePoint = folded.codePointAt(at)!;
    if (codePoint > 0xffff) at++;
    const kind = classOf(codePoint);
    if (kind === LETTER || kind === DIGIT || kind === IDEOGRAPH) {
      if (!inWord || kind === IDEOGRAPH) {
        words.push(1);
        weights.push(kind === IDEOGRAPH ? IDEOGRAPH_WEIGHT : WORD_WEIGHT);
      }
      words[words.length - 1] = mix(words[words.length - 1], codePoint);
      high = mix(high, codePoint);
      low = Math.imul(low ^ codePoint, 0x01000193);
    }
    inWord = kind === LETTER || kind === DIGIT;
  }
  return { key: (high >>> 0) * 2 ** 21 + (low >>> 11), shingles: shinglesOf(words, weights) };
}
