import { InputError } from '../errors.js';
import { LIMITS, overLimit } from '../input/limits.js';
import { normalizeSpanAnnotations } from '../input/spans.js';
import { normalizeLanguage } from '../languages/registry.js';
import { inReportOrder, type ReasonCode } from '../reasons.js';
import { Offsets } from '../text/offsets.js';
import type { Finding } from './verdict.js';
import { verify, VERIFIER_CHECKS } from './verify.js';

export interface CheckOptions {
  sourceLanguage: string;
  targetLanguage: string;
  /** The source's labelled spans, in any shape that `normalizeSpanAnnotations` takes. */
  spans?: readonly object[] | null;
}

export interface CheckResult {
  accepted: boolean;
  reasons: ReasonCode[];
  warnings: ReasonCode[];
  /** Offsets count code points. */
  findings: Finding[];
}

const ALL_CHECKS = new Set(VERIFIER_CHECKS);

/** Judges a finished translation or rewording, made without masking. */
export function checkTranslation(
  source: string,
  candidate: string,
  { sourceLanguage, targetLanguage, spans }: CheckOptions,
): CheckResult {
  if (source.trim() === '') throw new InputError('there is no source text');
  if (Math.max(source.length, candidate.length) > LIMITS.noteCharacters) {
    throw new InputError(overLimit('noteCharacters'));
  }
  const [before, after] = [new Offsets(source), new Offsets(candidate)];
  const labelled = normalizeSpanAnnotations(spans, source).map((span) => before.rangeInUnits(span));
  if (candidate.trim() === '') {
    return { accepted: false, reasons: ['empty_translation'], warnings: [], findings: [] };
  }
  const { findings, unverifiable } = verify(
    { text: source, language: normalizeLanguage(sourceLanguage), anchors: [], labelled },
    { text: candidate, language: normalizeLanguage(targetLanguage), anchors: [] },
    ALL_CHECKS,
  );
  const reasons = inReportOrder([
    ...findings.map(({ reason }) => reason),
    ...unverifiable.filter((code) => code === 'assertion_unverifiable'),
  ]);
  return {
    accepted: reasons.length === 0,
    reasons,
    warnings: unverifiable.filter((code) => !reasons.includes(code)),
    findings: findings.map(({ reason, source, candidate }) => ({
      reason,
      source: source.map((range) => before.rangeInCodePoints(range)),
      candidate: candidate.map((range) => after.rangeInCodePoints(range)),
    })),
  };
}
