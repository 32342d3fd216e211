/** Counts of what an import or export could not carry over. */
export class Notices {
  private readonly counts = new Map<string, number>();

  add(what: string, count = 1): void {
    if (count > 0) this.counts.set(what, (this.counts.get(what) ?? 0) + count);
  }

  list(): string[] {
    return [...this.counts].map(([what, count]) => `${what}: ${count}`);
  }
}
