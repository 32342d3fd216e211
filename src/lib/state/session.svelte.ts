import { count, languageName } from '$lib/components/common/words.js';
import type { Settings } from '$lib/core/settings.js';
import type { RunRecord } from '$lib/storage/database.js';
import { partToChunk, partToJob } from '$lib/storage/parts.js';
import { deleteRun, newRecord, readParts } from '$lib/storage/runs.js';
import { deriveSeal, type Seal } from '$lib/storage/seal.js';
import { BUILD } from './build.js';
import { models } from './models.svelte.js';
import { notes } from './notes.svelte.js';
import { Run } from './run.svelte.js';
import { savedRuns } from './saved-runs.svelte.js';
import { Saver } from './saver.svelte.js';

/** The runs that this tab holds: the one on screen, and earlier ones that are not stored. */
class Session {
  savers = $state.raw<Saver[]>([]);
  shown = $state.raw<Saver>();
  /** A passphrase given once covers the later runs of this tab. */
  #seal: Seal | null = null;

  constructor() {
    savedRuns.onRefresh = (records) => this.savers.forEach((saver) => saver.compareWith(records));
  }

  get wouldLoseWork(): boolean {
    const atRisk = ({ run, upToDate }: Saver): boolean =>
      run.activity !== null || (run.rowCount > 0 && !upToDate && run.downloaded !== run.chunks);
    return notes.labelsUnsaved || this.savers.some(atRisk);
  }

  /** Starts a run on the loaded notes. */
  start(chosen: Settings, translator: 'dictionary' | 'model'): Run {
    const { set, summary } = notes.loaded!;
    const targets = chosen.target_languages;
    const serving = models.serving(notes.languages(chosen), targets);
    const packs = translator === 'model' ? serving.map((pack) => pack.digest) : null;
    if (packs) models.filesOf(packs);
    const run = new Run({
      job: { notes: set, settings: chosen, packs, build: BUILD },
      total: summary.count,
    });
    // The name is readable without the passphrase, so it names no file: those can name patients.
    const name = `${count(run.total, 'note')}, ${targets.map(languageName).join(', ')}`;
    this.show(new Saver(run, newRecord(name, run.total), this.#seal));
    notes.labelsUnsaved = false;
    void run.proceed();
    return run;
  }

  /** One run works at a time. One that is stopped here can be resumed from the saved runs. */
  show(saver: Saver): void {
    const others = this.savers.filter((other) => other !== saver);
    const unfinished = others.filter(({ run, upToDate }) => run.activity || !upToDate);
    for (const { run } of others) run.cancel();
    this.savers = [saver, ...unfinished];
    this.shown = saver;
  }

  async saveUnder(passphrase: string): Promise<void> {
    const saver = this.shown!;
    saver.seal = this.#seal = await deriveSeal(passphrase);
    void saver.save();
  }

  async open(record: RunRecord, passphrase = ''): Promise<void> {
    const seal = record.salt && (await deriveSeal(passphrase, record.salt));
    const [jobPart, ...chunkParts] = await readParts(record, seal);
    const job = await partToJob(jobPart);
    const chunks = await Promise.all(chunkParts.map(partToChunk));
    const { report: reportJson, fingerprint } = record;
    const result =
      reportJson && fingerprint
        ? { report: JSON.parse(reportJson), reportJson, fingerprint }
        : null;
    this.show(new Saver(new Run({ job, total: record.notes, chunks, result }), record, seal));
  }

  async delete({ id }: RunRecord): Promise<void> {
    this.#drop(this.savers.filter(({ record }) => record.id === id));
    if (!savedRuns.fault) await deleteRun(id);
    await savedRuns.announce();
  }

  clear(): void {
    this.#drop(this.savers);
    this.#seal = null;
  }

  #drop(savers: Saver[]): void {
    for (const { run } of savers) {
      run.onChange = () => {};
      run.cancel();
    }
    this.savers = this.savers.filter((saver) => !savers.includes(saver));
    if (this.shown && savers.includes(this.shown)) this.shown = undefined;
  }
}

export const session = new Session();
