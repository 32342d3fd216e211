import { forEachGap } from '../text/gaps.js';
import { isWord } from '../text/layout.js';
import { hasSmall, isCapitalAt } from '../text/letter-case.js';
import { PhraseTable } from '../text/phrases.js';
import type { Range } from '../text/range.js';
import { tokenize, type Token } from '../text/tokens.js';

/** A text with the ranges of its spans, sorted. */
export interface LabelledText {
  text: string;
  tokens: readonly Token[];
  spans: readonly Range[];
}

interface Term {
  /** Labelled only in capitals: the disease `ALL` is not the word `all`. */
  onlyInCapitals: boolean;
}

const LONGEST_TERM = 200;

/** The texts that carry a label somewhere in the input, in one language. */
export class LabelledTerms {
  private readonly table = new PhraseTable<Term>();

  constructor(terms: readonly string[]) {
    for (const text of terms) {
      const tokens = text.length > LONGEST_TERM ? [] : tokenize(text);
      if (!tokens.some(isWord)) continue;
      const isAcronym =
        tokens.length <= 3 &&
        text.length <= 5 &&
        isCapitalAt(text, 0) &&
        !hasSmall(text, 0, text.length);
      this.table.update(tokens, (other) => ({
        onlyInCapitals: isAcronym && (other?.onlyInCapitals ?? true),
      }));
    }
  }

  /** Where `result` has, outside its spans, a labelled term more often than `source` has it. */
  broughtIn(source: LabelledText, result: LabelledText): Range[] {
    const found = this.mentions(result);
    if (found.length === 0) return [];
    const known = new Map<Term, number>();
    for (const { term } of this.mentions(source)) known.set(term, (known.get(term) ?? 0) + 1);
    return found
      .filter(({ term }) => {
        const spare = known.get(term) ?? 0;
        known.set(term, spare - 1);
        return spare <= 0;
      })
      .map(({ start, end }) => ({ start, end }));
  }

  private mentions({ text, tokens, spans }: LabelledText): (Range & { term: Term })[] {
    const mentions: (Range & { term: Term })[] = [];
    forEachGap(tokens, spans, (from, limit) => {
      for (let at = from; at < limit; at++) {
        const match = this.table.longestAt(tokens, at, limit);
        if (!match) continue;
        const [{ start }, { end }] = [tokens[at], tokens[at + match.length - 1]];
        if (match.value.onlyInCapitals && hasSmall(text, start, end)) continue;
        mentions.push({ start, end, term: match.value });
      }
    });
    return mentions;
  }
}
