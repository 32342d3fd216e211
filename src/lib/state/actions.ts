/** What the user can set off from more than one view. */
import { sampleNotesFile } from '$lib/samples/index.js';
import { eraseEverything } from '$lib/storage/database.js';
import { ask, mainWorker } from '$lib/worker/bridge.js';
import type { Job } from '$lib/worker/views.js';
import { pair } from './checking.svelte.js';
import { attempt } from './faults.svelte.js';
import { models } from './models.svelte.js';
import { showView } from './navigation.js';
import { notes } from './notes.svelte.js';
import { reproduction } from './reproduction.svelte.js';
import { savedRuns } from './saved-runs.svelte.js';
import { session } from './session.svelte.js';
import { settings } from './settings.svelte.js';

async function run(): Promise<void> {
  session.start(await settings.checked(), settings.translator);
  await showView('results');
}

export function runNotes(): Promise<void> {
  return attempt(run);
}

export function trySamples(): Promise<void> {
  return attempt(async () => {
    if (await notes.load([sampleNotesFile()])) await run();
  });
}

export function reuse(job: Job): Promise<void> {
  return attempt(async () => {
    if (!(await notes.adopt(job.notes))) return;
    settings.change(job.settings);
    settings.translator = job.packs ? 'model' : 'dictionary';
    await showView('notes');
  });
}

export function importPack(file: File): Promise<void> {
  return attempt(async () => {
    if (await models.add(file)) settings.translator = 'model';
  });
}

export function eraseAll(): Promise<void> {
  return attempt(async () => {
    for (const state of [session, notes, models, reproduction]) state.clear();
    pair.source = pair.candidate = '';
    // The worker's caches hold notes too.
    mainWorker().stop();
    await settings.reset();
    if (!savedRuns.fault) await eraseEverything();
    await savedRuns.announce();
  });
}

/** Takes whatever was dropped or chosen: notes, a model pack, a report or settings. */
export function openFiles(files: File[], { stay = false } = {}): Promise<void> {
  return attempt(async () => {
    const kinds = await ask((engine) => engine.kindsOf(files));
    const of = (kind: string): File[] => files.filter((_, at) => kinds[at] === kind);
    for (const file of of('pack')) if (await models.add(file)) settings.translator = 'model';
    for (const file of of('settings')) await settings.load(file);
    for (const file of of('report')) await reproduction.load(file);
    const loaded = of('notes').length > 0 && (await notes.load(of('notes')));
    if (stay) return;
    if (kinds.includes('report')) await showView('reproduce');
    else if (loaded) await showView('notes');
    else if (kinds.includes('pack') && !notes.loaded) await showView('models');
  });
}
