/** One try at a sentence. */
export interface Attempt {
  /** Marker stems; the first that the sentence does not already contain is used. */
  stems: string[];
  /** Whether a sentence with no marker, which another stem cannot change, takes its runner-up. */
  runnerUp: boolean;
  /** How strongly the way back favours the original's words. */
  lean: number;
}

/** Part of the translator's digest. Raise `revision` with any change in the engine's output. */
export const DECODING: { revision: number; attempts: Attempt[] } = {
  revision: 1,
  attempts: [
    { stems: ['X', 'Z', 'Q'], runnerUp: false, lean: 0 },
    { stems: ['X', 'Z', 'Q'], runnerUp: false, lean: 2 },
    { stems: ['Z', 'Q', 'X'], runnerUp: true, lean: 4 },
  ],
};
