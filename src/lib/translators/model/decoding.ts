/** One try at a round trip. A leg that repeats an earlier attempt's comes from the cache. */
export interface Attempt {
  /** Marker stems; the first that the sentence does not already contain is used. */
  stems: string[];
  /** The leg that takes the runner-up at its closest choice of a word. */
  detour?: 'out' | 'back';
  /** How strongly the way back favours the original's words. */
  lean: number;
}

/** Part of the translator's digest. Raise `revision` with any change in the engine's output. */
export const DECODING: { revision: number; attempts: Attempt[] } = {
  revision: 1,
  attempts: [
    { stems: ['X', 'Z', 'Q'], lean: 0 },
    // The original with one word changed is the likeliest rewording to be both new and right.
    { stems: ['X', 'Z', 'Q'], detour: 'back', lean: 3 },
    { stems: ['Z', 'Q', 'X'], detour: 'out', lean: 0 },
  ],
};
