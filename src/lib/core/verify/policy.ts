import type { ConceptClass } from '../languages/concepts.js';
import type { ReasonCode } from '../reasons.js';

export interface Policy {
  reason: ReasonCode;
  /** In one language, it must be said as often on both sides. Otherwise once is enough. */
  counted: boolean;
  /**
   * What refuses a translation, where the other language may put it in words that we do not know:
   * its being `missing`; its being missing from a text that we understand whole (`missing-if-read`);
   * only a `contradiction` by another of its class; or nothing.
   */
  across: 'missing' | 'missing-if-read' | 'contradiction' | 'nothing';
  /** It is about its neighbours, and must stay with them. */
  bound: boolean;
}

const policy = (
  reason: ReasonCode,
  across: Policy['across'],
  ...traits: ('counted' | 'bound')[]
): Policy => ({
  reason,
  across,
  counted: traits.includes('counted'),
  bound: traits.includes('bound'),
});

const FREE = policy('content_changed', 'nothing');

export const POLICIES: Record<ConceptClass, Policy> = {
  filler: FREE,
  link: FREE,
  verb: FREE,
  light: FREE,
  everyday: policy('content_changed', 'nothing'),
  activity: policy('content_changed', 'nothing'),
  word: policy('content_changed', 'nothing'),
  unknown: policy('content_changed', 'nothing'),
  care: policy('content_changed', 'contradiction'),
  finding: policy('content_changed', 'missing-if-read'),
  body: policy('content_changed', 'missing-if-read'),
  drug: policy('content_changed', 'missing-if-read'),
  letter: policy('content_changed', 'contradiction', 'bound'),
  code: policy('number_changed', 'contradiction', 'bound'),
  mask: policy('protected_item_dropped', 'missing', 'counted', 'bound'),
  anchor: policy('span_integrity_failed', 'missing', 'counted'),
  negation: policy('negation_changed', 'missing'),
  uncertainty: policy('uncertainty_changed', 'missing-if-read', 'bound'),
  hypothetical: policy('hypothetical_changed', 'missing-if-read', 'bound'),
  historical: policy('historical_changed', 'missing-if-read', 'bound'),
  experiencer: policy('experiencer_changed', 'missing-if-read', 'bound'),
  sex: policy('sex_changed', 'contradiction'),
  laterality: policy('laterality_changed', 'missing', 'counted', 'bound'),
  severity: policy('severity_changed', 'missing-if-read', 'counted', 'bound'),
  position: policy('position_changed', 'missing-if-read', 'counted', 'bound'),
  number: policy('number_changed', 'missing', 'counted', 'bound'),
  unit: policy('unit_changed', 'missing-if-read'),
  duration: policy('duration_changed', 'missing-if-read', 'bound'),
  frequency: policy('frequency_changed', 'missing-if-read', 'bound'),
  route: policy('route_changed', 'missing-if-read', 'counted', 'bound'),
  comparator: policy('comparator_changed', 'missing-if-read', 'counted', 'bound'),
  direction: policy('direction_changed', 'missing-if-read', 'bound'),
  action: policy('action_changed', 'missing-if-read', 'bound'),
  order: policy('order_changed', 'contradiction', 'bound'),
};

export const reasonFor = (kind: ConceptClass): ReasonCode => POLICIES[kind].reason;
