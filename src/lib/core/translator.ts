export type TranslateFunction = (
  text: string,
  source: string,
  target: string,
) => string | Promise<string>;

/** What a report says of a translator. Equal digests promise equal output. */
export interface TranslatorIdentity {
  name: string;
  digest: string;
}

export interface Translator {
  translate: TranslateFunction;
  /**
   * One result per text, null where that text failed. A result depends on its own text and on
   * `attempt` (counted from 0), never on the rest of the batch. On the way back of a round trip,
   * `originals` holds each text as it went out. Throwing an `InputError` stops the run.
   */
  translateBatch?(
    texts: readonly string[],
    source: string,
    target: string,
    attempt: number,
    originals?: readonly string[],
  ): Promise<(string | null)[]>;
  /** How many different translations of one text `translateBatch` offers. Default 1. */
  readonly attempts?: number;
  /**
   * The attempts whose way back leans towards the words of `originals`. Such a return proves
   * nothing about the way out, so it can give a back-translation but never vouch for a translation.
   */
  readonly leaningAttempts?: readonly number[];
  readonly identity?: TranslatorIdentity;
}
