import assert from 'node:assert/strict';
import { parseSettings, REASON_CODES, run, toEntry } from '../../dist/index.js';

export const settingsFor = (pivot, { verifier = true } = {}) =>
  parseSettings({
    target_languages: [pivot],
    // The test split is English, so rows in another language could teach it nothing.
    outputs: ['backtranslation'],
    disabled_checks: verifier ? [] : REASON_CODES,
  });

/** Back-translates notes with the built library, and gives the new rows and the report. */
export async function augment(notes, settings, translator) {
  const rows = [];
  const entries = notes.map((note) => toEntry(note, note.id));
  const { report } = await run(entries, settings, {
    translator,
    onOutcomes(outcomes) {
      const accepted = outcomes.flatMap(({ variants }) => variants).flatMap(({ rows }) => rows);
      rows.push(...accepted.map(({ line }) => JSON.parse(line)));
    },
  });
  assert.equal(report.notes.processed, notes.length);
  return { rows, report };
}
