import { chunkCharactersFor, chunksOf, groupedBy } from '../augment/chunks.js';
import type { SkipReason } from '../augment/outcome.js';
import { holdOut } from '../heldout/filter.js';
import { toEntry } from '../input/entry.js';
import { normalizeLanguage } from '../languages/registry.js';
import { isNote, type Note, type Span } from '../notes.js';
import type { ProtectedKind } from '../protect/kinds.js';
import type { ReasonCode } from '../reasons.js';
import { inputDigestOf, packsDigestOf } from '../report/digests.js';
import { LabelScreen } from '../report/labels.js';
import { canonicalJson, reportedSettings } from '../report/report.js';
import { Digest, digestOf } from '../text/hashing.js';
import type { Translator, TranslatorIdentity } from '../translator.js';
import type { Inspector } from './inspector.js';
import { identityOf } from './legs.js';
import { languageOf, settingsOf, type HeldOutOptions } from './options.js';
import { reportOf, type ResultReport, type RoundTripResult } from './results.js';
import { roundTrips } from './round-trips.js';

const SCHEMA_VERSION = 1;
const GUARDED_SOURCE = 'guarded_backtranslation';

export interface BatchOptions extends HeldOutOptions {
  pivotLanguage: string;
  /** For examples that name no language. Default `en`. */
  defaultLanguage?: string;
}

export interface GuardedExample {
  id: string;
  sourceId: string;
  text: string;
  language: string;
  pivotLanguage: string;
  goldSpans: Span[];
  spanMap: RoundTripResult['spanMap'];
  toTrainingItem(): Record<string, unknown>;
}

/** `skipped` is there only for an example that was held out. */
export type Decision = ResultReport<'pivot' | 'back'> & { index: number; skipped?: SkipReason };

export interface BatchReportData {
  schema_version: number;
  pivot_language: string;
  total: number;
  accepted: number;
  rejected: number;
  decisions: Decision[];
  reason_counts: Partial<Record<ReasonCode, number>>;
  warning_counts: Partial<Record<ReasonCode, number>>;
  skipped_counts: Partial<Record<SkipReason, number>>;
  protected_counts: Partial<Record<ProtectedKind, number>>;
  translator: TranslatorIdentity;
  digests: { input: string; settings: string; language_packs: string; texts: string };
}

export interface BatchReport extends BatchReportData {
  /** The SHA-256 of the canonical JSON of `toDict()`. */
  readonly fingerprint: string;
  toDict(): BatchReportData;
}

export interface GuardedBatch {
  accepted: GuardedExample[];
  report: BatchReport;
}

function exampleOf(
  sourceId: string,
  language: string,
  pivotLanguage: string,
  { text, spans, spanMap }: RoundTripResult,
): GuardedExample {
  const id = `${sourceId}-guarded-bt-${pivotLanguage}`;
  return {
    id,
    sourceId,
    text: text!,
    language,
    pivotLanguage,
    goldSpans: spans,
    spanMap,
    toTrainingItem: () => ({
      gold_spans: spans,
      id,
      is_synthetic: true,
      labels: spans,
      language,
      metadata: {
        augmentation_only: true,
        synthetic: true,
        synthetic_source: GUARDED_SOURCE,
        transform: `backtranslation:${language}->${pivotLanguage}->${language}`,
        translation_guard: {
          pivot_language: pivotLanguage,
          schema_version: SCHEMA_VERSION,
          span_map: spanMap,
        },
      },
      source_id: sourceId,
      synthetic_source: GUARDED_SOURCE,
      text,
    }),
  };
}

function skippedDecision(index: number, reason: SkipReason): Decision {
  const decision = { index, accepted: false, warnings: [], protected_counts: {}, span_map: [] };
  return reason === 'invalid_input' || reason === 'same_language'
    ? { ...decision, reasons: [reason] }
    : { ...decision, reasons: [], skipped: reason };
}

function countsOf(
  decisions: readonly Decision[],
): Pick<BatchReportData, `${'reason' | 'warning' | 'skipped' | 'protected'}_counts`> {
  const counts = {
    reason_counts: {},
    warning_counts: {},
    skipped_counts: {},
    protected_counts: {},
  };
  const add = (to: Record<string, number>, key: string, amount = 1): void => {
    to[key] = (to[key] ?? 0) + amount;
  };
  for (const { reasons, warnings, skipped, protected_counts } of decisions) {
    for (const code of reasons) add(counts.reason_counts, code);
    for (const code of warnings) add(counts.warning_counts, code);
    for (const [kind, count] of Object.entries(protected_counts))
      add(counts.protected_counts, kind, count);
    if (skipped) add(counts.skipped_counts, skipped);
  }
  return counts;
}

export async function guardBatch(
  inspector: Inspector,
  translator: Translator,
  examples: Iterable<unknown>,
  options: BatchOptions,
): Promise<GuardedBatch> {
  const pivot = languageOf(options?.pivotLanguage, 'pivotLanguage');
  const { defaultLanguage = 'en', heldoutEvalIds, heldoutEvalTexts, heldoutEvalGroups } = options;
  const lists = settingsOf({ heldoutEvalIds, heldoutEvalTexts, heldoutEvalGroups });
  const { heldout_ids: ids, heldout_texts: texts, heldout_groups: groups } = lists;
  const fallback = languageOf(defaultLanguage, 'defaultLanguage');

  const entries = Array.from(examples, (example, index) => toEntry(example, `example ${index}`));
  const heldOut = holdOut(entries, { ids, texts, groups });
  const labels = new LabelScreen();
  const decisions = new Array<Decision>(entries.length);
  const guarded = new Array<GuardedExample | undefined>(entries.length);
  const jobs: { index: number; note: Note; language: string }[] = [];
  entries.forEach((note, index) => {
    const language = isNote(note) ? normalizeLanguage(note.language ?? fallback) : '';
    const skipped = heldOut.skipped[index] ?? (language === pivot ? 'same_language' : null);
    if (isNote(note)) labels.add(note.spans);
    if (skipped) decisions[index] = skippedDecision(index, skipped);
    else jobs.push({ index, note: note as Note, language });
  });

  const byLanguage = groupedBy(jobs, (job) => job.language);
  for (const [language, group] of byLanguage) {
    for (const chunk of chunksOf(
      group,
      chunkCharactersFor(translator),
      (job) => job.note.text.length,
    )) {
      const masked = chunk.map(({ note }) =>
        inspector.maskWhole(note.text, language, pivot, note.spans),
      );
      const results = await roundTrips(inspector, translator, masked, pivot);
      chunk.forEach(({ index, note }, at) => {
        const result = results[at];
        if (result.accepted && heldOut.holdsText(result.text!)) {
          decisions[index] = skippedDecision(index, 'heldout_text');
          return;
        }
        decisions[index] = { index, ...reportOf(result, labels) };
        if (result.accepted)
          guarded[index] = exampleOf(note.id ?? `example-${index}`, language, pivot, result);
      });
    }
  }

  const accepted = guarded.filter((example) => example !== undefined);
  const outputs = new Digest();
  for (const { text } of accepted) outputs.add(`${text.length}:${text}`);
  const settings = {
    ...inspector.settings,
    source_language: fallback,
    heldout_ids: ids,
    heldout_texts: texts,
    heldout_groups: groups,
  };
  const data: BatchReportData = {
    schema_version: SCHEMA_VERSION,
    pivot_language: pivot,
    total: entries.length,
    accepted: accepted.length,
    rejected: entries.length - accepted.length,
    decisions,
    ...countsOf(decisions),
    translator: identityOf(translator),
    digests: {
      input: inputDigestOf(entries, fallback),
      settings: digestOf(canonicalJson(reportedSettings(settings))),
      language_packs: packsDigestOf([pivot, ...byLanguage.keys()]),
      texts: outputs.finish(),
    },
  };
  let fingerprint: string | undefined;
  const report: BatchReport = {
    ...data,
    get fingerprint(): string {
      return (fingerprint ??= digestOf(canonicalJson(data)));
    },
    toDict: () => data,
  };
  return { accepted, report };
}
