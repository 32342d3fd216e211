import { describeStorageFault, type RunRecord } from '$lib/storage/database.js';
import { listRuns, updateRun } from '$lib/storage/runs.js';
import { models } from './models.svelte.js';

/** The list of saved runs, kept the same in every open tab. */
class SavedRuns {
  records = $state.raw<RunRecord[]>();
  fault = $state('');
  onRefresh?: (records: RunRecord[]) => void;
  readonly #tabs = new BroadcastChannel('clinical-translation-guard');

  constructor() {
    this.#tabs.onmessage = () => Promise.all([this.refresh(), models.refresh()]);
  }

  async refresh(): Promise<void> {
    try {
      this.records = await listRuns();
      this.fault = '';
      this.onRefresh?.(this.records);
    } catch (error) {
      this.fault = describeStorageFault(error);
    }
  }

  async rename({ id }: RunRecord, name: string): Promise<void> {
    await updateRun(id, { name });
    await this.announce();
  }

  /** Call after any change to what is stored. */
  announce(): Promise<void> {
    this.#tabs.postMessage(null);
    return this.refresh();
  }
}

export const savedRuns = new SavedRuns();
