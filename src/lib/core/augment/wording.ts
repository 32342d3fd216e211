import type { Restored } from '../protect/placeholders.js';
import { inReportOrder, type ReasonCode } from '../reasons.js';
import type { Finding } from '../verify/verdict.js';
import type { Range } from '../text/range.js';
import type { SentenceOutcome } from './outcome.js';

/** What became of a sentence for one kind of output. */
export interface Wording {
  outcome: SentenceOutcome;
  /** Null where the sentence stands as it was written, or is refused. */
  restored: Restored | null;
  changedWords: number;
  translatedPercent: number;
}

export function keptWording(
  { start, end }: Range,
  status: 'unchanged' | 'frozen',
  text: string,
  pivot: string | null,
): Wording {
  const outcome = { start, end, status, reasons: [], pivot, result: text, refusal: null };
  return { outcome, restored: null, changedWords: 0, translatedPercent: 0 };
}

/** `findings` index the sentence on their source side. */
export function refusedWording(
  { start, end }: Range,
  reasons: readonly ReasonCode[],
  text: string | null = null,
  findings: readonly Finding[] = [],
): Wording {
  const inNote = findings.map((finding) => ({
    ...finding,
    source: finding.source.map((range) => ({ start: start + range.start, end: start + range.end })),
  }));
  const outcome: SentenceOutcome = {
    start,
    end,
    status: 'refused',
    reasons: inReportOrder(reasons),
    pivot: null,
    result: null,
    refusal: { text, findings: inNote },
  };
  return { outcome, restored: null, changedWords: 0, translatedPercent: 0 };
}

export function changedWording(
  { start, end }: Range,
  restored: Restored,
  pivot: string,
  changedWords: number,
  translatedPercent: number,
): Wording {
  const outcome: SentenceOutcome = {
    start,
    end,
    status: 'changed',
    reasons: [],
    pivot,
    result: restored.text,
    refusal: null,
  };
  return { outcome, restored, changedWords, translatedPercent };
}

export function isRefused(wording: Wording): boolean {
  return wording.outcome.status === 'refused';
}
