import { tokenize, type Token } from './tokens.js';
import { WordMemo } from './word-numbers.js';

export interface PhraseMatch<T> {
  readonly value: T;
  /** How many tokens the phrase has. */
  readonly length: number;
}

interface Node<T> {
  match: PhraseMatch<T> | undefined;
  next: Map<string, Node<T>> | undefined;
}

/** Finds phrases as whole tokens, across case, width and spacing, in time that ignores its size. */
export class PhraseTable<T> {
  private readonly root: Node<T> = { match: undefined, next: undefined };
  private readonly starts = new WordMemo((key) => this.root.next?.get(this.normalize(key)) ?? null);

  /** With `normalize`, tokens that it maps to one spelling match each other. */
  constructor(
    entries: Iterable<readonly [string, T]> = [],
    private readonly normalize: (key: string) => string = (key) => key,
  ) {
    for (const [phrase, value] of entries) this.update(phrase, (first) => first ?? value);
  }

  /** Stores `merge(what the phrase has so far)`. */
  update(phrase: string | readonly Token[], merge: (existing: T | undefined) => T): void {
    const tokens = typeof phrase === 'string' ? tokenize(phrase) : phrase;
    this.starts.clear();
    let node = this.root;
    for (const token of tokens) {
      const key = this.normalize(token.key);
      node.next ??= new Map();
      let child = node.next.get(key);
      if (!child) node.next.set(key, (child = { match: undefined, next: undefined }));
      node = child;
    }
    node.match = { value: merge(node.match?.value), length: tokens.length };
  }

  /** The longest phrase that starts at `tokens[index]` and ends before `tokens[limit]`. */
  longestAt(
    tokens: readonly Token[],
    index: number,
    limit: number = tokens.length,
  ): PhraseMatch<T> | undefined {
    if (index >= limit) return undefined;
    let node: Node<T> | null | undefined = this.starts.get(tokens[index]);
    let longest = node?.match;
    for (let at = index + 1; at < limit && node?.next; at++) {
      node = node.next.get(this.normalize(tokens[at].key));
      longest = node?.match ?? longest;
    }
    return longest;
  }

  /** The value of exactly this phrase. */
  get(phrase: string): T | undefined {
    const tokens = tokenize(phrase);
    const match = this.longestAt(tokens, 0);
    return match?.length === tokens.length ? match.value : undefined;
  }
}
