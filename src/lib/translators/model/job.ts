/** What stands for the placeholders of one sentence: `stem` followed by each of `numbers`. */
export interface Markers {
  stem: string;
  /** All of one length, so that none begins another. */
  numbers: string[];
}

/** What the way back of a round trip knows of the sentence that went out. */
export interface Steering {
  original: string;
  /** Added to the score of each of the original's tokens, as often as it has them. */
  lean: number;
  /** Where the model would write one of `wrongPronouns`, it writes the best of `ownPronouns`. */
  ownPronouns: string[];
  wrongPronouns: string[];
}

/** One sentence for a worker. Its translation depends on this and on the model, nothing else. */
export interface Job {
  text: string;
  markers: Markers;
  /** Take the runner-up at the best translation's closest choice of a word. */
  detour: boolean;
  steering?: Steering;
}

/** Hands in finished jobs by their index, and takes up to `wanted` new ones. */
export type Exchange = (
  finished: [number, string | null][],
  wanted: number,
) => Promise<[number, Job][]>;

/** What holds for all the jobs of one call. */
export interface Task {
  /** The model's digest. */
  model: string;
  prefix: string;
  maxTokens: number;
  /** How many sentences are decoded together. It never changes a result. */
  batchSize: number;
}
