import type { Entry } from '../notes.js';
import type { Report } from '../report/report.js';
import type { Settings } from '../settings.js';
import type { Translator } from '../translator.js';
import type { NoteOutcome } from './outcome.js';
import type { NoteWorker } from './note-worker.js';

export interface Progress {
  /** Entries finished so far, of `total`. */
  done: number;
  total: number;
  /** What these outcomes add to `rows.jsonl`, as UTF-8. */
  rowBytes: Uint8Array<ArrayBuffer>;
}

export interface RunOptions {
  translator: Translator;
  /** Receives every entry's outcome, in input order. The run keeps none of them. */
  onOutcomes?(outcomes: NoteOutcome[], progress: Progress): void | Promise<void>;
  signal?: AbortSignal;
  /** Other threads that do the translating, each with a translator equal to `translator`. */
  workers?: readonly NoteWorker[];
  /**
   * What an earlier run gave for this entry, to be used in place of translating it. That run must
   * have had the same input, translator and settings, but for `excluded_rows`.
   */
  recall?(index: number): NoteOutcome | undefined | Promise<NoteOutcome | undefined>;
}

export interface RunResult {
  report: Report;
  /** The bytes of `report.json`. */
  reportJson: string;
  fingerprint: string;
}

export declare function run(
  entries: readonly Entry[],
  settings: Settings,
  options: RunOptions,
): Promise<RunResult>;
