import { identityOf } from '../guard/legs.js';
import type { Entry } from '../notes.js';
import { inputDigestOf, packsDigestOf } from '../report/digests.js';
import { Ledger } from '../report/ledger.js';
import {
  canonicalJson,
  REPORT_FORMAT_VERSION,
  reportedSettings,
  type Report,
} from '../report/report.js';
import { parseSettings, type Settings } from '../settings.js';
import { digestOf } from '../text/hashing.js';
import type { Translator } from '../translator.js';
import { chunksOf } from './chunks.js';
import { createNoteWorker, type NoteJob, type NoteWorker } from './note-worker.js';
import type { NoteOutcome } from './outcome.js';
import { isJob, planOf, type Plan } from './plan.js';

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
  /** About how much text goes to a worker, and to `onOutcomes`, at a time. */
  chunkCharacters?: number;
}

export interface RunResult {
  report: Report;
  /** The bytes of `report.json`. */
  reportJson: string;
  fingerprint: string;
}

const CHUNK_CHARACTERS = 60_000;
/** What an entry adds to a chunk besides its text, so that skipped ones make progress too. */
const CHARACTERS_PER_ENTRY = 20;
/** A worker has its next chunk at hand while its last one is on the way back. */
const CHUNKS_PER_WORKER = 2;

async function outcomesOf(
  steps: Plan['steps'],
  worker: NoteWorker,
  recall: RunOptions['recall'],
): Promise<NoteOutcome[]> {
  const known = recall
    ? await Promise.all(
        steps.map(async (step) => (isJob(step) && (await recall(step.index))) || step),
      )
    : steps;
  const jobs = known.filter(isJob);
  const fresh = jobs.length > 0 ? await worker.augment(jobs) : [];
  let next = 0;
  return known.map((step) => (isJob(step) ? fresh[next++] : step));
}

/** The main job. The same entries, settings and translator give the same bytes, however it is spread. */
export async function run(
  entries: readonly Entry[],
  given: Settings,
  options: RunOptions,
): Promise<RunResult> {
  const { translator, onOutcomes, signal, recall, chunkCharacters = CHUNK_CHARACTERS } = options;
  const settings = parseSettings(given);
  const { steps, heldOut, context, languages } = planOf(entries, settings);
  const workers = options.workers?.length ? options.workers : [createNoteWorker(translator)];
  const mostInFlight = options.workers?.length ? workers.length * CHUNKS_PER_WORKER : 1;
  await Promise.all(workers.map((worker) => worker.start(context)));

  const ledger = new Ledger(entries, settings, heldOut);
  const inFlight: Promise<NoteOutcome[]>[] = [];
  let [sent, done] = [0, 0];
  const receive = async (): Promise<void> => {
    const drafts = await inFlight.shift()!;
    signal?.throwIfAborted();
    const { outcomes, rowBytes } = ledger.enter(drafts);
    done += outcomes.length;
    await onOutcomes?.(outcomes, { done, total: entries.length, rowBytes });
  };
  const sizeOf = (step: NoteJob | NoteOutcome): number =>
    CHARACTERS_PER_ENTRY + (isJob(step) ? step.note.text.length : 0);
  for (const chunk of chunksOf(steps, chunkCharacters, sizeOf)) {
    signal?.throwIfAborted();
    const outcomes = outcomesOf(chunk, workers[sent++ % workers.length], recall);
    // A failure is thrown when its chunk's turn comes; until then it must not count as unhandled.
    outcomes.catch(() => {});
    if (inFlight.push(outcomes) === mostInFlight) await receive();
  }
  while (inFlight.length > 0) await receive();

  const { rowsDigest, ...counts } = ledger.finish();
  const report: Report = {
    format_version: REPORT_FORMAT_VERSION,
    settings: reportedSettings(settings),
    translator: identityOf(translator),
    digests: {
      input: inputDigestOf(entries, settings.source_language),
      language_packs: packsDigestOf(languages),
      rows: rowsDigest,
    },
    ...counts,
  };
  const reportJson = canonicalJson(report);
  return { report, reportJson, fingerprint: digestOf(reportJson) };
}
