import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import canonicalize from 'canonicalize';
import { expect, test } from 'vitest';
import { createNoteWorker } from '../../../src/lib/core/augment/note-worker.js';
import {
  compareReports,
  fingerprintOf,
  parseReport,
  settingsFromReport,
} from '../../../src/lib/core/report/compare.js';
import { DEFAULT_SETTINGS, parseSettings } from '../../../src/lib/index.js';
import { note, runOn, spanish } from '../augment/support.js';

const NOTES = [
  note('Patient reports {fever|S}. Has gout.', { id: 'first-note' }),
  note('{Okafor|Okafor} reports cough.', { group: 'g1' }),
  note('Patient walked home. Reports nausea with 5 mg.'),
  note('Patient reports knee pain.', { split: 'dev' }),
  { text: '' },
];
const LISTS = {
  glossary: { 'en>es': { gout: 'podagra' } },
  protected_terms: ['Okafor'],
  heldout_ids: ['secret-id'],
};
const sha256 = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`;
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8'));

test('the fingerprint is the hash of the canonical report, which holds the hash of the rows', async () => {
  const { report, reportJson, fingerprint, rowsJsonl, rows } = await runOn(NOTES);
  expect(reportJson).toBe(canonicalize(report));
  expect(fingerprint).toBe(sha256(reportJson));
  expect(report.digests.rows).toBe(sha256(rowsJsonl));
  expect(rowsJsonl).toBe(rows.map((row) => `${canonicalize(row)}\n`).join(''));
  expect(reportJson).not.toMatch(/\d\.\d/);
  expect(report.notes).toMatchObject({
    total: 5,
    processed: 3,
    skipped: { heldout_split: 1, invalid_input: 1 },
    nothing_held_out: false,
  });
});

test('the report holds no id, term or telling label', async () => {
  const { report, reportJson } = await runOn(NOTES, LISTS);
  expect(reportJson).not.toMatch(/first-note|okafor|podagra|gout|secret-id|g1/i);
  expect(Object.keys(report.label_counts).sort()).toEqual(['S', '[withheld]']);
});

test('a comparison names the part that differs', async () => {
  const { report } = await runOn(NOTES, LISTS);
  const partsAfter = async (...change) => compareReports(report, (await runOn(...change)).report);
  expect(await partsAfter(NOTES, LISTS)).toEqual([]);
  expect(
    await partsAfter(NOTES.with(3, { ...NOTES[3], text: 'Patient reports knee pain!' }), LISTS),
  ).toEqual(['input']);
  expect(await partsAfter(NOTES, { ...LISTS, glossary: {} })).toEqual(['glossary', 'output']);
  expect(await partsAfter(NOTES, { ...LISTS, heldout_ids: ['other'] })).toEqual(['heldout']);
  expect(await partsAfter(NOTES, LISTS, { translator: spanish({ out: [['x', 'z']] }) })).toEqual([
    'translator',
  ]);
});

test('a report and its lists give the settings again', async () => {
  const { report, fingerprint } = await runOn(NOTES, { ...LISTS, test_percent: 30 });
  expect(settingsFromReport(report, { glossary: LISTS.glossary }).missing).toEqual([
    'protected_terms',
    'heldout_ids',
  ]);
  expect((await runOn(NOTES, settingsFromReport(report, LISTS).settings)).fingerprint).toBe(
    fingerprint,
  );
  expect(() => parseSettings(report.settings)).toThrow(/only a digest/);
});

test('the order of a list, and the spelling of a language, have no say', () => {
  expect(parseSettings({ protected_terms: ['b', 'a', 'a'], target_languages: ['ES_mx'] })).toEqual({
    ...DEFAULT_SETTINGS,
    protected_terms: ['a', 'b'],
  });
});

test('workers on other threads give the same bytes', async () => {
  const cloning = () => {
    const worker = createNoteWorker(spanish());
    return {
      start: (context) => worker.start(structuredClone(context)),
      augment: async (jobs) => structuredClone(await worker.augment(structuredClone(jobs))),
    };
  };
  const spread = await runOn(NOTES, LISTS, {
    workers: [cloning(), cloning(), cloning()],
    chunkCharacters: 1,
  });
  expect(spread.fingerprint).toBe((await runOn(NOTES, LISTS)).fingerprint);
});

test('chunks that share a worker and a slow translator give the same bytes', async () => {
  const dictionary = spanish({ out: [['zorbitis', 'zorbosis']], back: [['zorbosis', 'zorbitis']] });
  const translator = { translate: async (...call) => dictionary.translate(...call) };
  const notes = ['Has {zorbitis|P}.', 'Denies {zorbitis|P}.'];
  const workers = [createNoteWorker(translator)];
  const { texts } = await runOn(notes, {}, { translator, workers, chunkCharacters: 1 });
  expect(texts).toEqual(['Tiene zorbosis.', 'Niega zorbosis.']);
});

test('an interrupted run resumes from its stored outcomes, without refused text', async () => {
  const stored = [];
  const controller = new AbortController();
  const onOutcomes = (outcomes) => {
    stored.push(
      ...JSON.parse(JSON.stringify(outcomes, (key, value) => (key === 'refusal' ? null : value))),
    );
    if (stored.length === 2) controller.abort();
  };
  await expect(
    runOn(NOTES, {}, { onOutcomes, signal: controller.signal, chunkCharacters: 1 }),
  ).rejects.toThrow(/abort/);

  const dictionary = spanish();
  const seen = [];
  const translator = {
    identity: dictionary.identity,
    translate: (...call) => (seen.push(call[0]), dictionary.translate(...call)),
  };
  const resumed = await runOn(NOTES, {}, { translator, recall: (index) => stored[index] });
  expect(resumed.fingerprint).toBe((await runOn(NOTES)).fingerprint);
  expect(seen.join()).not.toMatch(/gout|cough/);
});

test('an exclusion is a setting, and can be made and undone on recalled outcomes', async () => {
  const all = await runOn(NOTES);
  const [{ key, id }] = all.outcomes[0].variants[1].rows;
  const settings = { excluded_rows: [key] };
  const reviewed = await runOn(NOTES, settings, { recall: (index) => all.outcomes[index] });
  expect(reviewed.rows).toEqual(all.rows.filter((row) => row.id !== id));
  expect(reviewed.fingerprint).toBe((await runOn(NOTES, settings)).fingerprint);
  const undone = await runOn(NOTES, {}, { recall: (index) => reviewed.outcomes[index] });
  expect(undone.fingerprint).toBe(all.fingerprint);
});

test('settings of format 1 open', () => {
  expect(parseSettings(fixture('settings-1.json'))).toMatchObject({
    ...LISTS,
    test_percent: 30,
    target_languages: ['es'],
  });
  expect(() => parseSettings({ format_version: 2 })).toThrow(/newer release/);
});

test('a report of format 1 opens', () => {
  const report = parseReport(fixture('report-1.json'));
  expect(fingerprintOf(report)).toBe(
    'sha256:8ab4f089ef0db49831ba2c5219586ee03d0c6927b742c961af82bfbe145a9d5b',
  );
  expect(settingsFromReport(report, LISTS)).toEqual({
    settings: parseSettings(fixture('settings-1.json')),
    missing: [],
  });
  expect(() => parseReport({ ...report, format_version: 2 })).toThrow(/newer release/);
  expect(() => parseReport({ text: 'a note' })).toThrow(/not the report/);
});
