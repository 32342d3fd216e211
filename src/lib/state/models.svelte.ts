import { InputError } from '$lib/core/errors.js';
import { describeStorageFault, type PackRecord } from '$lib/storage/database.js';
import { deletePack, listPacks, storePack } from '$lib/storage/packs.js';
import { ask } from '$lib/worker/bridge.js';
import { confirmed } from './confirmation.svelte.js';

const sameLanguages = (a: PackRecord, b: PackRecord): boolean =>
  a.languages.toSorted().join() === b.languages.toSorted().join();

/** The model packs on this device. A pack's hashes are checked on import, and before every run. */
class Models {
  #stored = $state.raw<PackRecord[]>([]);
  /** Packs that storage refused. They still work until the tab closes. */
  #unstored = $state.raw<PackRecord[]>([]);
  checking = $state(false);

  get packs(): PackRecord[] {
    return [...this.#stored, ...this.#unstored];
  }

  async refresh(): Promise<void> {
    this.#stored = await listPacks().catch(() => []);
  }

  async add(file: File): Promise<PackRecord | undefined> {
    this.checking = true;
    try {
      const { digest, name, licence, languages } = await ask((engine) => engine.describePack(file));
      const pack = { digest, name, licence, languages, file };
      const rival = this.packs.find(
        (other) => sameLanguages(other, pack) && other.digest !== digest,
      );
      const replacing = {
        title: 'Replace the model?',
        detail: `${rival?.name} already translates these languages.`,
        action: 'Replace it',
      };
      if (rival && !(await confirmed(replacing))) return undefined;
      await this.#keep(pack);
      if (rival) await this.remove(rival);
      return pack;
    } finally {
      this.checking = false;
    }
  }

  async #keep(pack: PackRecord): Promise<void> {
    this.#forgetUnstored(pack);
    try {
      await storePack(pack);
      await this.refresh();
    } catch (error) {
      this.#unstored = [pack, ...this.#unstored];
      throw new InputError(`${describeStorageFault(error)} The model works until this tab closes.`);
    }
  }

  #forgetUnstored({ digest }: PackRecord): void {
    this.#unstored = this.#unstored.filter((other) => other.digest !== digest);
  }

  async remove(pack: PackRecord): Promise<void> {
    if (!this.#unstored.includes(pack)) await deletePack(pack.digest);
    this.#forgetUnstored(pack);
    await this.refresh();
  }

  clear(): void {
    this.#stored = [];
    this.#unstored = [];
  }

  /** The packs that translate from any of `sources` into any of `targets`. */
  serving(sources: string[], targets: string[]): PackRecord[] {
    return this.packs.filter(({ languages }) =>
      languages.some(
        (source) =>
          sources.includes(source) &&
          languages.some((target) => target !== source && targets.includes(target)),
      ),
    );
  }

  filesOf(digests: string[]): Blob[] {
    const files = digests.flatMap(
      (digest) => this.packs.find((p) => p.digest === digest)?.file ?? [],
    );
    if (files.length === 0 || files.length < digests.length) {
      throw new InputError('The model pack for this run is not on this device. Import it first.');
    }
    return files;
  }
}

export const models = new Models();
