/** The plain data that crosses between the page and its worker. */
import type {
  DropReason,
  OutputKind,
  SentenceOutcome,
  SkipReason,
} from '../core/augment/outcome.js';
import type { Span } from '../core/notes.js';
import type { ReasonCode } from '../core/reasons.js';
import type { Settings } from '../core/settings.js';
import type { ReadOptions } from '../formats/source.js';
import type { Segment } from './segments.js';

/** All that it takes to arrive at the notes again, in a new worker or on another day. */
export interface NoteSet {
  /** Names the files and options, for the worker's cache. */
  id: string;
  files: File[];
  options: ReadOptions;
  /** The spans of the notes that were labelled in the page, by position. */
  relabelled: Record<number, Span[]>;
}

export interface Job {
  notes: NoteSet;
  settings: Settings;
  /** The digests of the model packs that translate. Null for the dictionary. */
  packs: string[] | null;
  /** The build of the app that started it. */
  build: string;
}

export interface NotesSummary {
  count: number;
  unreadable: number;
  /** Where and why, for the first unreadable rows. */
  problems: string[];
  notices: string[];
  /** The languages that the notes name, and whether any note names none. */
  languages: string[];
  someNameNoLanguage: boolean;
  labels: string[];
  hasGroups: boolean;
  /** Notes that are marked as evaluation data. */
  heldOut: number;
}

export interface NoteLine {
  title: string;
  excerpt: string;
  status: string;
  fault: boolean;
}

/** A span whose offsets count UTF-16 units, as a selection does. */
export type LabelledRange = Pick<Span, 'start' | 'end' | 'label' | 'text'>;

export interface ProtectionPreview {
  problem: null;
  text: string;
  /** The note is longer than `text`. */
  shortened: boolean;
  language: string;
  segments: Segment[];
  spans: LabelledRange[];
  words: number;
  freeWords: number;
}

export type NotePreview = { index: number; title: string } & (
  ProtectionPreview | { problem: string }
);

/** The results of some consecutive notes. The page holds them, so they outlive any worker. */
export interface Chunk {
  id: string;
  first: number;
  rowCount: number;
  /** For each note, what it can be filtered by: `row`, `refused`, reason codes and so on. */
  marks: string[];
  /** Its part of `rows.jsonl`, and its notes with their outcomes. Both are compressed. */
  rows: Blob;
  notes: Blob;
  /** Refused wordings. They are shown, but never stored or exported. */
  refusals?: Blob;
}

export interface SentenceView {
  status: SentenceOutcome['status'];
  inRow: boolean;
  reasons: ReasonCode[];
  source: Segment[];
  pivot: Segment[] | null;
  result: Segment[] | null;
}

export interface VariantView {
  kind: OutputKind;
  language: string;
  sentences: SentenceView[];
  sentencesLeftOut: number;
  refused: number;
  /** Why any of its sentences was refused. */
  reasons: ReasonCode[];
  rows: { key: string; excerpt: string; changedPercent: number; dropped: DropReason | null }[];
}

export interface ResultView {
  index: number;
  title: string;
  language: string;
  problem: string | null;
  skipped: SkipReason | null;
  variants: VariantView[];
}

export interface CheckView {
  accepted: boolean;
  reasons: ReasonCode[];
  warnings: ReasonCode[];
  source: Segment[];
  candidate: Segment[];
}
