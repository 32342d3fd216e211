/** What is hidden from the translator, in priority order: an item never overlaps an earlier one. */
export const PROTECTED_KINDS = [
  'annotated_span',
  'phi_placeholder',
  'clinical_term',
  'medication',
  'measurement',
  'identifier',
  'number',
  'abbreviation',
] as const;

export type ProtectedKind = (typeof PROTECTED_KINDS)[number];
