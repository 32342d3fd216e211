export {
  augmentSpanAnnotatedExamples,
  guardRoundTripExamples,
  type GuardBatchOptions,
} from './library.js';
export {
  DEFAULT_TARGET_LANGUAGES,
  type AugmentedExample,
  type AugmentOptions,
} from './core/augment/examples.js';
export type { NoteOutcome } from './core/augment/outcome.js';
export { run, type RunOptions, type RunResult } from './core/augment/run.js';
export { SYNTHETIC_SOURCE, type TrainingItem } from './core/augment/training-item.js';
export { InputError } from './core/errors.js';
export type {
  BatchOptions,
  BatchReport,
  GuardedBatch,
  GuardedExample,
} from './core/guard/batch.js';
export { TranslationGuard, type SpanInput } from './core/guard/guard.js';
export type { GuardOptions } from './core/guard/options.js';
export type {
  ProtectedItem,
  Protection,
  RoundTripResult,
  TranslationResult,
} from './core/guard/results.js';
export { toEntry } from './core/input/entry.js';
export { normalizeSpanAnnotations } from './core/input/spans.js';
export { LANGUAGES } from './core/languages/registry.js';
export type { Entry, Span } from './core/notes.js';
export { PROTECTED_KINDS, type ProtectedKind } from './core/protect/kinds.js';
export { REASON_CODES, REASONS, type ReasonCode } from './core/reasons.js';
export { compareReports } from './core/report/compare.js';
export type { Report } from './core/report/report.js';
export { DEFAULT_SETTINGS, parseSettings, type Glossary, type Settings } from './core/settings.js';
export type { TranslateFunction, Translator } from './core/translator.js';
export { checkTranslation } from './core/verify/check-translation.js';
export { holdOut } from './core/heldout/filter.js';
export { splitByGroup } from './core/heldout/split.js';
export { LIMITS } from './core/input/limits.js';
export { EXPORT_FORMATS, exportRows } from './formats/export.js';
export { readGlossary } from './formats/glossary.js';
export { readHeldOut, readNotes } from './formats/read-notes.js';
export { AmbiguousInputError } from './formats/source.js';
export { loadSpanJsonl, writeAugmentedJsonl } from './formats/span-jsonl.js';
export { DictionaryTranslator, type Lexicon } from './translators/dictionary.js';
export { ModelBackedTranslator } from './translators/model-backed.js';
export { isNegated } from './core/verify/assertions.js';
