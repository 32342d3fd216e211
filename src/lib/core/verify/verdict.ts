import type { ReasonCode } from '../reasons.js';
import type { Range } from '../text/range.js';
import type { Token } from '../text/tokens.js';

/** A labelled span or protected term, read as one opaque thing. Equal keys pair up across sides. */
export interface Anchor extends Range {
  key: string;
}

/** Finished text, with nothing masked. Its anchors are sorted and do not overlap. */
export interface Passage {
  text: string;
  language: string;
  anchors: readonly Anchor[];
  /** Labelled spans that were not masked, sorted by their start. No word of one may be replaced. */
  labelled?: readonly Range[];
  /** The text's tokens, where the caller already has them. */
  tokens?: readonly Token[];
}

/** One thing that changed, with the words that show it on each side. */
export interface Finding {
  reason: ReasonCode;
  source: Range[];
  candidate: Range[];
}

export interface Verdict {
  findings: Finding[];
  /** `assertion_unverifiable` and `modifier_unverifiable`, where a language has no pack. */
  unverifiable: ReasonCode[];
}
