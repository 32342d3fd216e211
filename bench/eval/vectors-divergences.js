const inSpansOfRow = (row) =>
  ['gold_spans', 'labels'].map((key) => `training_items.${row}.${key}.*.metadata`);

/** Where we differ from OpenMed on purpose: the keys of each vector that must keep diverging. */
export const DIVERGENCES = [
  {
    reason: 'Overlapping spans are allowed.',
    vectors: { 'protect/error-overlap': ['error'] },
  },
  {
    reason: 'The dictionary keeps capitalisation.',
    vectors: { 'round_trip/seed-doc-example': ['text', 'pivot_text'] },
  },
  {
    reason: 'Side, severity and position are checked in every language that has a pack.',
    vectors: {
      'round_trip/ok-es-source': ['warnings'],
      'round_trip/ok-zh-source': ['warnings'],
      'guard_examples/default-language': ['report.decisions.0.warnings', 'report.warning_counts'],
    },
  },
  {
    reason: 'The dictionary gives a true paraphrase in place of "Patient" to "case".',
    vectors: { 'augment/seed-doc-example': ['ids.1', 'training_items.1'] },
  },
  {
    reason: 'projected_from_* index the source note, not the pivot.',
    vectors: {
      'augment/both-kinds': inSpansOfRow(1),
      'augment/backtranslations-only': inSpansOfRow(0),
      'augment/keep-identical': inSpansOfRow(1),
      'augment/dedupe': inSpansOfRow(1),
      'augment/fallback-id-astral': inSpansOfRow(1),
    },
  },
  {
    reason: 'Spans travel as placeholders, so an edit that deletes their words finds none.',
    vectors: { 'augment/span-lost-is-dropped': ['ids', 'training_items'] },
  },
];
