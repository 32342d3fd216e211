import { wrap } from 'comlink';
import type { NoteWorker } from '../core/augment/note-worker.js';
import { run, type RunResult } from '../core/augment/run.js';
import { toEntry } from '../core/input/entry.js';
import { DEFAULT_SETTINGS } from '../core/settings.js';
import type { Translator } from '../core/translator.js';
import { DictionaryTranslator } from '../translators/dictionary.js';
import { openModelTranslator } from '../translators/model/browser.js';
import { chunkHolding } from './chunk-holding.js';
import { resultAt, toChunk } from './chunks.js';
import { entriesOf } from './note-sets.js';
import { Progress } from './progress.js';
import type { Chunk, Job } from './views.js';

export interface RunRequest {
  job: Job;
  /** Makes the ids of this run's chunks unlike any other's. */
  id: string;
  /** The model's packs. Null for the dictionary. */
  packs: Blob[] | null;
  /** The threads that translate: the model's, or more workers like this one. */
  ports: MessagePort[];
  /** Results from before, which are not translated again. */
  earlier: Chunk[];
  /** The first note whose result the page wants. */
  from: number;
}

export interface RunListener {
  onChunk(chunk: Chunk): void;
  /** The share of the wanted notes that is done, from 0 to 1. */
  onProgress(share: number): void;
}

export const dictionary = new DictionaryTranslator();

async function openTranslator(
  { job: { settings }, packs, ports }: RunRequest,
  onProgress: (translations: number) => void,
): Promise<Translator> {
  if (!packs) return dictionary;
  const translator = await openModelTranslator(packs, ports, {
    placeholderTemplate: settings.placeholder_template,
    onProgress,
  });
  translator.requireLanguages(settings.target_languages);
  return translator;
}

/** Compiles the default languages ahead of the first run, which then answers at once. */
export async function warmUp(): Promise<void> {
  const entry = toEntry({ text: 'The scan shows no mass. She takes 5 mg daily.' }, 'warm-up');
  await run(
    [entry],
    { ...DEFAULT_SETTINGS, outputs: ['backtranslation'] },
    { translator: dictionary },
  );
}

export async function runJob(request: RunRequest, listener: RunListener): Promise<RunResult> {
  const { job, id, packs, ports, earlier, from } = request;
  const entries = await entriesOf(job.notes);
  const progress = new Progress(entries.slice(from), job.settings.target_languages.length);
  return run(entries, job.settings, {
    translator: await openTranslator(request, (done) =>
      listener.onProgress(progress.afterTranslations(done)),
    ),
    workers: packs ? [] : ports.map((port) => wrap<NoteWorker>(port)),
    async recall(index) {
      const chunk = chunkHolding(earlier, index);
      return chunk && (await resultAt(chunk, index)).outcome;
    },
    async onOutcomes(outcomes) {
      const wanted = outcomes.filter(({ index }) => index >= from);
      if (wanted.length === 0) return;
      listener.onProgress(progress.afterNotes(wanted.length));
      await listener.onChunk(await toChunk(`${id}/${wanted[0].index}`, entries, wanted));
    },
  });
}
