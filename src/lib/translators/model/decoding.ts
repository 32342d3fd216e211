/** One try at a round trip. A leg that repeats an earlier attempt's comes from the cache. */
export interface Attempt {
  /** Marker stems; the first that the sentence does not already contain is used. */
  stems: string[];
  /** The leg that takes the other way at its closest decision. */
  runnerUp?: 'out' | 'back';
  /** How strongly the way back favours the original's words. */
  lean: number;
}

/** Part of the translator's digest. Raise `revision` with any change in the engine's output. */
export const DECODING: { revision: number; attempts: Attempt[] } = {
  revision: 1,
  attempts: [
    { stems: ['X', 'Z', 'Q'], lean: 0 },
    { stems: ['X', 'Z', 'Q'], lean: 3 },
    { stems: ['Z', 'Q', 'X'], lean: 0, runnerUp: 'out' },
  ],
};
