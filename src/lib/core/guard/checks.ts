import type { ReasonCode } from '../reasons.js';
import { ASSERTION_AXES, type AssertionAxis, type Settings } from '../settings.js';
import { VERIFIER_CHECKS } from '../verify/verify.js';

/** What the verifier looks for at each point of a translation. */
export interface Checks {
  /** The middle of a round trip. */
  pivot: ReadonlySet<ReasonCode>;
  /** The end of a round trip, or a rewording in one language. */
  sameLanguage: ReadonlySet<ReasonCode>;
  oneWay: ReadonlySet<ReasonCode>;
}

/** The end of a round trip has the checks of a rewording, and is held closer to its source. */
export type Stage = keyof Checks | 'roundTrip';

export const MODIFIER_CHECKS: readonly ReasonCode[] = [
  'laterality_changed',
  'severity_changed',
  'position_changed',
];

const checksOf = (axes: readonly AssertionAxis[]): ReasonCode[] =>
  axes.map((axis) => `${axis}_changed` as const);

export const ASSERTION_CHECKS = checksOf(ASSERTION_AXES);

export function checksFor(settings: Settings): Checks {
  const off = new Set<ReasonCode>([
    ...settings.disabled_checks,
    ...(settings.verify_modifiers ? [] : MODIFIER_CHECKS),
    ...(settings.verify_numbers ? [] : (['number_changed'] as const)),
  ]);
  const enabled = (codes: ReasonCode[]): Set<ReasonCode> =>
    new Set(codes.filter((code) => !off.has(code)));
  const others = VERIFIER_CHECKS.filter((code) => !ASSERTION_CHECKS.includes(code));
  const within = checksOf(settings.assertion_axes);
  const across = checksOf(settings.cross_lingual_assertion_axes);
  return {
    pivot: enabled(across),
    sameLanguage: enabled([...others.filter((code) => code !== 'untranslated'), ...within]),
    oneWay: enabled([...others, ...across, ...(across.length > 0 ? within : [])]),
  };
}
