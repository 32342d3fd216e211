import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';

type Content = string | Uint8Array;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const PARTIAL = /^\..+\.(\d+)\.partial$/;

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Files that are written under hidden names and get their own only when all are whole. */
export class Staging {
  private readonly names: string[] = [];

  private constructor(private readonly folder: string) {}

  /** Publishes what `work` writes. If it fails or is interrupted, the folder stays as it was. */
  static async use<T>(folder: string, work: (staging: Staging) => Promise<T>): Promise<T> {
    mkdirSync(folder, { recursive: true });
    const staging = new Staging(folder);
    staging.removeLeftovers();
    const interrupt = (signal: NodeJS.Signals): void => {
      staging.discard();
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.once(signal, interrupt);
    try {
      const result = await work(staging);
      staging.publish();
      return result;
    } finally {
      staging.discard();
      for (const signal of SIGNALS) process.off(signal, interrupt);
    }
  }

  /** Where the file is until it is published. */
  pathOf(name: string): string {
    return join(this.folder, `.${name}.${process.pid}.partial`);
  }

  /** Writes a file from whatever `produce` appends to it. */
  async stream<T>(
    name: string,
    produce: (append: (content: Content) => Promise<void>) => Promise<T>,
  ): Promise<T> {
    const named = (error: Error): never => {
      throw Object.assign(error, { path: join(this.folder, name) });
    };
    this.names.push(name);
    const file = await open(this.pathOf(name), 'w').catch(named);
    try {
      const result = await produce((content) => file.writeFile(content).catch(named));
      await file.sync().catch(named);
      return result;
    } finally {
      await file.close();
    }
  }

  write(name: string, contents: Iterable<Content> | AsyncIterable<Content>): Promise<void> {
    return this.stream(name, async (append) => {
      for await (const content of contents) await append(content);
    });
  }

  /** The file written last vouches for the others, so its old self goes first and its new self comes last. */
  private publish(): void {
    if (this.names.length > 1) rmSync(join(this.folder, this.names.at(-1)!), { force: true });
    for (const name of this.names) renameSync(this.pathOf(name), join(this.folder, name));
  }

  private discard(): void {
    for (const name of this.names) rmSync(this.pathOf(name), { force: true });
  }

  /** A killed process could not remove its partial files, and they hold note text. */
  private removeLeftovers(): void {
    for (const entry of readdirSync(this.folder)) {
      const owner = PARTIAL.exec(entry)?.[1];
      if (owner && !isRunning(Number(owner))) rmSync(join(this.folder, entry), { force: true });
    }
  }
}
