/** Every reason for a refusal, in report order, with the sentence that a clinician reads. */
export const REASONS = {
  invalid_input: 'The note could not be read.',
  same_language: 'The note is already in that language.',
  placeholder_collision: 'The note contains text that looks like one of our placeholders.',
  translator_error: 'The translator failed.',
  empty_translation: 'The translator returned nothing.',
  protected_item_dropped: 'A protected item went missing or was altered.',
  protected_item_duplicated: 'A protected item was repeated.',
  unknown_placeholder: 'The translator invented a protected item.',
  placeholder_residue: 'Part of a placeholder was left in the text.',
  number_changed: 'A number changed.',
  negation_changed: 'A “no” was lost, added or moved.',
  uncertainty_changed: 'How certain a finding is changed.',
  hypothetical_changed: 'An “if” became a fact, or a fact became an “if”.',
  historical_changed: 'Past and present were confused.',
  laterality_changed: 'The side of the body changed.',
  severity_changed: 'How severe or how large something is changed.',
  position_changed: 'The position in the body changed.',
  assertion_unverifiable: 'Negations cannot be checked in this language.',
  modifier_unverifiable: 'Side, severity and position cannot be checked in this language.',
  span_integrity_failed: 'A labelled term did not come through intact.',
  experiencer_changed: 'The finding now belongs to another person.',
  sex_changed: 'A person’s sex changed.',
  unit_changed: 'A unit of measure changed.',
  duration_changed: 'A length or point of time changed.',
  frequency_changed: 'How often or at what time of day changed.',
  route_changed: 'How a medicine is given changed.',
  comparator_changed: 'A limit such as “at least” or “less than” changed.',
  direction_changed: 'Up and down, better and worse, or positive and negative changed.',
  action_changed: 'Whether to start, stop, hold or continue changed.',
  order_changed: 'The order of events changed.',
  value_moved: 'A dose or another value moved to something else.',
  content_changed: 'A word that carries meaning was added, lost or replaced.',
  untranslated: 'Too much was left in the original language.',
  unlabelled_entity:
    'The new wording brings in a term that is labelled elsewhere, without its label.',
} as const;

export type ReasonCode = keyof typeof REASONS;

export const REASON_CODES = Object.keys(REASONS) as ReasonCode[];

/** Each code once, in report order. */
export function inReportOrder(codes: readonly ReasonCode[]): ReasonCode[] {
  return codes.length === 0 ? [] : REASON_CODES.filter((code) => codes.includes(code));
}
