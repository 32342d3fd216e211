import type { Steering } from '../job.js';
import type { Vocabulary } from './vocabulary.js';

/** Guides the way back of a round trip by the sentence that went out. */
export class Steerer {
  readonly original: number[];
  private readonly own: number[];
  private readonly wrong: Set<number>;

  constructor(
    private readonly steering: Steering,
    private readonly vocabulary: Vocabulary,
  ) {
    const wholeWords = (words: string[]): number[] =>
      words.map(vocabulary.splitTarget).flatMap((tokens) => (tokens.length === 1 ? tokens : []));
    this.original = vocabulary.splitTarget(steering.original);
    this.own = wholeWords(steering.ownPronouns);
    // "he" also begins "hepatic": a piece that the original has is never wrong.
    this.wrong = new Set(
      wholeWords(steering.wrongPronouns).filter((token) => !this.original.includes(token)),
    );
  }

  /** Favours the original's tokens that have not been written yet. */
  lean(scores: Float32Array, written: { token: number }[]): void {
    if (this.steering.lean === 0) return;
    const owed = new Map<number, number>();
    for (const token of this.original) owed.set(token, (owed.get(token) ?? 0) + 1);
    for (const { token } of written) owed.set(token, (owed.get(token) ?? 0) - 1);
    for (const [token, count] of owed) {
      if (count > 0) scores[this.vocabulary.columns[token]] += this.steering.lean;
    }
  }

  /** The pivot may not show a person's sex, so the model guesses; it still chooses the case. */
  correctPronoun(token: number, scores: Float32Array): number {
    if (!this.wrong.has(token) || this.own.length === 0) return token;
    const scoreOf = (pronoun: number): number => scores[this.vocabulary.columns[pronoun]];
    return this.own.reduce((best, pronoun) => (scoreOf(pronoun) > scoreOf(best) ? pronoun : best));
  }
}
