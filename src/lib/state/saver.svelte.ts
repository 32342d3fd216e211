import { describeStorageFault, isStorageShared, type RunRecord } from '$lib/storage/database.js';
import { chunkToPart, jobToPart } from '$lib/storage/parts.js';
import { createRun, newRecord, updateRun } from '$lib/storage/runs.js';
import type { Seal } from '$lib/storage/seal.js';
import type { Chunk, Job } from '$lib/worker/views.js';
import type { Run } from './run.svelte.js';
import { savedRuns } from './saved-runs.svelte.js';

export const storageIsShared = isStorageShared(location);

/** Keeps the stored copy of a run up with the run. Each write is whole or does not happen. */
export class Saver {
  fault = $state('');
  busy = $state(false);
  record: RunRecord;
  seal: Seal | null;
  #stored: { job: Job; chunks: Chunk[] } | null;
  #created: boolean;
  #outdated = false;

  constructor(
    readonly run: Run,
    record: RunRecord,
    seal: Seal | null,
  ) {
    this.record = $state.raw(record);
    this.seal = $state.raw(seal);
    this.#created = record.content !== 'none';
    this.#stored = $state.raw(this.#created ? { job: run.job, chunks: run.chunks } : null);
    run.onChange = () => void (this.fault || this.save());
  }

  get needsPassphrase(): boolean {
    return storageIsShared && !this.seal;
  }

  /** Whether closing the tab now would lose nothing. */
  get upToDate(): boolean {
    return this.#stored?.job === this.run.job && this.#stored.chunks === this.run.chunks;
  }

  async save(): Promise<void> {
    this.#outdated = true;
    if (this.busy) return;
    this.busy = true;
    this.fault = '';
    try {
      while (this.#outdated) {
        this.#outdated = false;
        await this.#write();
      }
    } catch (error) {
      this.fault = describeStorageFault(error);
    }
    this.busy = false;
    await savedRuns.announce();
  }

  /** Lets go of a stored copy that was deleted or changed elsewhere. Saving then starts a new one. */
  compareWith(records: readonly RunRecord[]): void {
    if (!this.#created || this.busy) return;
    const stored = records.find(({ id }) => id === this.record.id);
    if (stored && stored.revision <= this.record.revision) return;
    this.fault = stored ? 'Another tab changed the saved copy.' : 'The saved copy was deleted.';
    this.record = newRecord(this.record.name, this.record.notes);
    this.#created = false;
    this.#stored = null;
  }

  async #write(): Promise<void> {
    const { run, seal, record } = this;
    const { job, chunks, result } = run;
    const ending = { report: result?.reportJson ?? null, fingerprint: result?.fingerprint ?? null };
    // Without a passphrase there is only the report to save, and it must not outrun stored rows.
    if (this.needsPassphrase && (!result || record.content !== 'none')) return;
    if (!this.#created) await createRun(record);
    this.#created = true;
    if (this.needsPassphrase) return updateRun(record.id, ending);

    const kept = this.#stored?.job === job ? this.#stored.chunks.length : null;
    const parts = chunks.slice(kept ?? 0).map(chunkToPart);
    const content = seal ? ('sealed' as const) : ('plain' as const);
    const changes = { ...ending, content, salt: seal?.salt ?? null, revision: record.revision + 1 };
    await updateRun(
      record.id,
      changes,
      kept === null
        ? { parts: [jobToPart(job), ...parts], first: 0, under: seal }
        : { parts, first: kept + 1, under: seal },
    );
    this.record = { ...record, ...changes };
    this.#stored = { job, chunks };
  }
}
