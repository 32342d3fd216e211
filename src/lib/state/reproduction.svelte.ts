import { ask } from '$lib/worker/bridge.js';
import type { ReportFile } from '$lib/worker/reports.js';
import type { Run } from './run.svelte.js';
import { session } from './session.svelte.js';
import { settings } from './settings.svelte.js';

/** Someone's report, and the run that repeats it. */
class Reproduction {
  expected = $state.raw<ReportFile>();
  run = $state.raw<Run>();

  async load(file: File): Promise<void> {
    this.expected = await ask((engine) => engine.readReportFile(file));
    this.run = undefined;
  }

  async start(): Promise<void> {
    const { report, translator } = this.expected!;
    const repeated = await ask((engine) => engine.settingsToRepeat(report, settings.current));
    this.run = session.start(repeated, translator);
  }

  clear(): void {
    this.expected = this.run = undefined;
  }
}

export const reproduction = new Reproduction();
