import type { ReasonCode } from '$lib/core/reasons.js';
import type { Settings } from '$lib/core/settings.js';
import { ask } from '$lib/worker/bridge.js';
import { readAsking } from './questions.svelte.js';

/** The settings of the next run. Their defaults come from the worker, as the page has no core. */
class Choices {
  #current = $state.raw<Settings>();
  #reviewed: string[] = [];
  languages = $state.raw<string[]>([]);
  /** The checks that can be switched off. */
  checks = $state.raw<ReasonCode[]>([]);
  translator = $state<'dictionary' | 'model'>('dictionary');
  glossaryNotices = $state.raw<string[]>([]);

  constructor() {
    // The worker answers in order, so the defaults are here before any note or report is.
    void this.reset();
  }

  get current(): Settings {
    return this.#current!;
  }

  async reset(): Promise<void> {
    const { languages, checks, defaults } = await ask((engine) => engine.choices());
    this.languages = languages;
    this.checks = checks;
    this.#current = { ...defaults, outputs: ['backtranslation'] };
  }

  change(changes: Partial<Settings>): void {
    this.#current = { ...this.current, ...changes };
  }

  /** Puts an item into one of the lists, or takes it out. */
  toggle<Key extends keyof Settings>(
    key: Key,
    item: Settings[Key] extends (infer Item)[] ? Item : never,
    included: boolean,
  ): void {
    const others = (this.current[key] as unknown[]).filter((other) => other !== item);
    this.change({ [key]: included ? [...others, item] : others });
  }

  /** Spanish notes cannot be translated into Spanish, so they start with English instead. */
  translateAwayFrom(sources: string[]): void {
    if (sources.length !== 1 || this.current.target_languages.some((code) => code !== sources[0]))
      return;
    this.change({ target_languages: [sources[0] === 'en' ? 'es' : 'en'] });
  }

  /** The settings as a run and the command take them. */
  checked(): Promise<Settings> {
    return ask((engine) => engine.parseSettings(this.current));
  }

  review(key: string, excluded: boolean): void {
    this.#reviewed.push(key);
    this.toggle('excluded_rows', key, excluded);
  }

  /** Exclusions made in the page belong to the notes they were made on; a file's stay. */
  forgetReview(): void {
    for (const key of this.#reviewed.splice(0)) this.toggle('excluded_rows', key, false);
  }

  async load(file: File): Promise<void> {
    this.#current = await ask((engine) => engine.readSettingsFile(file));
    this.#reviewed = [];
  }

  async loadGlossary(file: File): Promise<void> {
    const { glossary, notices } = await ask((engine) => engine.readGlossaryFile(file));
    this.change({ glossary });
    this.glossaryNotices = notices;
  }

  async addHeldOut(files: File[]): Promise<void> {
    const lists = await readAsking((options) =>
      ask((engine) => engine.readHeldOutFiles(files, options)),
    );
    if (!lists) return;
    const { heldout_ids, heldout_texts, heldout_groups } = this.current;
    const joined = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])];
    this.change({
      heldout_ids: joined(heldout_ids, lists.ids),
      heldout_texts: joined(heldout_texts, lists.texts),
      heldout_groups: joined(heldout_groups, lists.groups),
    });
  }
}

export const settings = new Choices();
