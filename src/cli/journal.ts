import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import type { NoteOutcome } from '../lib/core/augment/outcome.js';
import { LANGUAGES } from '../lib/core/languages/registry.js';
import type { Entry } from '../lib/core/notes.js';
import { inputDigestOf, packsDigestOf } from '../lib/core/report/digests.js';
import { canonicalJson } from '../lib/core/report/report.js';
import type { Settings } from '../lib/core/settings.js';
import { digestOf } from '../lib/core/text/hashing.js';
import type { Translator } from '../lib/core/translator.js';
import { linesOf } from '../lib/formats/decode.js';
import { parseJson } from '../lib/formats/json-parse.js';

/** The finished notes of a model run, which can take hours, so that the same run can go on from them. */
export class Journal {
  private readonly path: string;
  private readonly finished = new Map<number, NoteOutcome>();

  constructor(
    folder: string,
    entries: readonly Entry[],
    settings: Settings,
    translator: Translator,
  ) {
    this.path = join(folder, '.unfinished-run.jsonl');
    const input = inputDigestOf(entries, settings.source_language);
    const runKey = digestOf(
      canonicalJson([version, input, settings, translator.identity, packsDigestOf(LANGUAGES)]),
    );
    const [first, ...lines] = existsSync(this.path) ? linesOf(readFileSync(this.path, 'utf8')) : [];
    if (first?.text !== runKey) writeFileSync(this.path, runKey);
    else {
      // A line that was cut off is no JSON, and its note is done again.
      for (const { value, fault } of lines.map(({ text }) => parseJson(text))) {
        if (fault === null) this.finished.set((value as NoteOutcome).index, value as NoteOutcome);
      }
    }
  }

  get size(): number {
    return this.finished.size;
  }

  readonly recall = (index: number): NoteOutcome | undefined => this.finished.get(index);

  record(outcomes: readonly NoteOutcome[]): void {
    const fresh = outcomes.filter(
      ({ index, skipped }) => skipped === null && !this.finished.delete(index),
    );
    // Refused text is never stored.
    const toLine = (outcome: NoteOutcome): string =>
      `\n${JSON.stringify(outcome, (key, value) => (key === 'refusal' ? null : value))}`;
    appendFileSync(this.path, fresh.map(toLine).join(''));
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}
