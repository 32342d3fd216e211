import canonicalize from 'canonicalize';
import type { DropReason, OutputKind, SentenceOutcome, SkipReason } from '../augment/outcome.js';
import type { ReasonCode } from '../reasons.js';
import { PRIVATE_SETTINGS, type PrivateSetting, type Settings } from '../settings.js';
import { digestOf } from '../text/hashing.js';
import type { TranslatorIdentity } from '../translator.js';

export const REPORT_FORMAT_VERSION = 1;

/** The settings with each private list that is not empty replaced by its digest. */
export type ReportedSettings = Omit<Settings, PrivateSetting> & {
  [Key in PrivateSetting]: Settings[Key] | string;
};

/** What one kind of output in one language came to, or all of them together. */
export interface Tally {
  rows: number;
  dropped_rows: Record<DropReason, number>;
  sentences: Record<SentenceOutcome['status'], number>;
  /** Sentences that passed but are in no row, since their heading or the whole note did not. */
  stranded_sentences: number;
  /** Refused sentences by reason. One sentence can have several. */
  reason_counts: Partial<Record<ReasonCode, number>>;
  /** Words in the text that the rows cover, and how many of them changed. */
  words: number;
  changed_words: number;
  changed_percent: number;
  /** Spans in the rows, and how many of them stand in a sentence with new wording. */
  spans: number;
  spans_in_new_context: number;
}

export interface ReportedRefusal {
  /** The note's position in the input, from 0. */
  note: number;
  kind: OutputKind;
  language: string;
  /** The sentence, in code points. */
  range: [number, number];
  reasons: ReasonCode[];
}

/** `report.json`: no note text, no ids, no time. */
export interface Report {
  format_version: typeof REPORT_FORMAT_VERSION;
  settings: ReportedSettings;
  translator: TranslatorIdentity;
  digests: { input: string; language_packs: string; rows: string };
  notes: {
    total: number;
    /** Notes that were not skipped. */
    processed: number;
    with_rows: number;
    skipped: Record<SkipReason, number>;
    /** Splitting the rows into training and test data afterwards would leak. */
    nothing_held_out: boolean;
  };
  totals: Tally;
  outputs: (Tally & { kind: OutputKind; language: string })[];
  /** Spans in the rows, by label. */
  label_counts: Record<string, number>;
  /** The first refused sentences; `totals` counts them all. */
  first_refusals: ReportedRefusal[];
}

/** RFC 8785: one spelling for each value. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value)!;
}

export function reportedSettings(settings: Settings): ReportedSettings {
  const lists = PRIVATE_SETTINGS.filter((key) => Object.keys(settings[key]).length > 0);
  const digests = lists.map((key) => [key, digestOf(canonicalJson(settings[key]))]);
  return { ...settings, ...Object.fromEntries(digests) };
}
