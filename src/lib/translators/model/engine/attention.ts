import { MAX_POSITIONS } from './architecture.js';
import { BLOCK, type Memory } from './memory.js';

export interface AttentionShape {
  width: number;
  heads: number;
  scoreScale: number;
  offsetBias?: Float32Array[];
}

/** e^x for x <= 0. Math.exp may differ between engines in its last bit; sums and products do not. */
function exp(x: number): number {
  if (x < -30) return 0;
  const t = x / 64;
  let y = 1 + t * (1 + t * (1 / 2 + t * (1 / 6 + t * (1 / 24 + t / 120))));
  for (let squarings = 0; squarings < 6; squarings++) y *= y;
  return y;
}

const weights = new Float64Array(MAX_POSITIONS);

/**
 * One token's attention over the first `length` rows of its own sentence, written to its row of `out`.
 * Doing it here needs no padding and no copy of the cache into the runtime at each step.
 * The loops are unrolled over a block, as they are the hottest code outside the runtime.
 */
export function attend(
  { width, heads, scoreScale, offsetBias }: AttentionShape,
  queries: Float32Array,
  row: number,
  position: number,
  { keys, values, capacity }: Memory,
  length: number,
  out: Float32Array,
): void {
  const size = (width / heads) | 0;
  for (let head = 0; head < heads; head++) {
    const first = head * size;
    const own = row * width;
    weights.fill(0, 0, length);
    for (let at = first; at < first + size; at += BLOCK) {
      const q = own + at;
      const q0 = queries[q],
        q1 = queries[q + 1],
        q2 = queries[q + 2],
        q3 = queries[q + 3];
      const q4 = queries[q + 4],
        q5 = queries[q + 5],
        q6 = queries[q + 6],
        q7 = queries[q + 7];
      for (let token = 0, k = at * capacity; token < length; token++, k += BLOCK) {
        weights[token] +=
          q0 * keys[k] +
          q1 * keys[k + 1] +
          (q2 * keys[k + 2] + q3 * keys[k + 3]) +
          (q4 * keys[k + 4] + q5 * keys[k + 5] + (q6 * keys[k + 6] + q7 * keys[k + 7]));
      }
    }

    const bias = offsetBias?.[head];
    let highest = -Infinity;
    for (let token = 0; token < length; token++) {
      const score =
        weights[token] * scoreScale + (bias ? bias[MAX_POSITIONS + token - position] : 0);
      weights[token] = score;
      if (score > highest) highest = score;
    }
    let total = 0;
    for (let token = 0; token < length; token++) {
      total += weights[token] = exp(weights[token] - highest);
    }

    const share = 1 / total;
    for (let at = first; at < first + size; at += BLOCK) {
      let s0 = 0,
        s1 = 0,
        s2 = 0,
        s3 = 0,
        s4 = 0,
        s5 = 0,
        s6 = 0,
        s7 = 0;
      for (let token = 0, v = at * capacity; token < length; token++, v += BLOCK) {
        const weight = weights[token];
        s0 += weight * values[v];
        s1 += weight * values[v + 1];
        s2 += weight * values[v + 2];
        s3 += weight * values[v + 3];
        s4 += weight * values[v + 4];
        s5 += weight * values[v + 5];
        s6 += weight * values[v + 6];
        s7 += weight * values[v + 7];
      }
      const o = own + at;
      out[o] = s0 * share;
      out[o + 1] = s1 * share;
      out[o + 2] = s2 * share;
      out[o + 3] = s3 * share;
      out[o + 4] = s4 * share;
      out[o + 5] = s5 * share;
      out[o + 6] = s6 * share;
      out[o + 7] = s7 * share;
    }
  }
}
