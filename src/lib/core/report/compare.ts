import { InputError } from '../errors.js';
import { isFields } from '../input/fields.js';
import {
  parseSettings,
  PRIVATE_SETTINGS,
  type PrivateSetting,
  type Settings,
} from '../settings.js';
import { digestOf } from '../text/hashing.js';
import { canonicalJson, REPORT_FORMAT_VERSION, type Report } from './report.js';

/** The parts in which two runs can differ, with their plain names. */
export const REPORT_PARTS = {
  input: 'input',
  glossary: 'glossary',
  protected_terms: 'protected terms',
  heldout: 'held-out list',
  settings: 'settings',
  translator: 'translator',
  language_packs: 'language packs',
  output: 'output',
} as const;

export type ReportPart = keyof typeof REPORT_PARTS;

function partsOf(report: Report): Record<ReportPart, unknown> {
  const { settings, translator, digests, ...counts } = report;
  const { glossary, protected_terms, heldout_ids, heldout_texts, heldout_groups, ...others } =
    settings;
  return {
    input: digests.input,
    glossary,
    protected_terms,
    heldout: [heldout_ids, heldout_texts, heldout_groups],
    settings: others,
    translator,
    language_packs: digests.language_packs,
    output: [digests.rows, counts],
  };
}

/** The parts that differ, causes first. None means that the fingerprints are equal. */
export function compareReports(expected: Report, actual: Report): ReportPart[] {
  const [before, after] = [partsOf(expected), partsOf(actual)];
  return (Object.keys(REPORT_PARTS) as ReportPart[]).filter(
    (part) => canonicalJson(before[part]) !== canonicalJson(after[part]),
  );
}

/** The fingerprint of a report, however its file has been reformatted since. */
export function fingerprintOf(report: Report): string {
  return digestOf(canonicalJson(report));
}

/** Checks that parsed JSON is a report that this release can reproduce. */
export function parseReport(value: unknown): Report {
  const notAReport = new InputError('This file is not the report.json of a run.');
  if (!isFields(value) || typeof value.format_version !== 'number') throw notAReport;
  if (value.format_version > REPORT_FORMAT_VERSION) {
    throw new InputError('This report is from a newer release. Open it there.');
  }
  if (![value.settings, value.translator, value.digests].every(isFields)) throw notAReport;
  try {
    canonicalJson(value);
  } catch {
    throw notAReport;
  }
  return value as unknown as Report;
}

/**
 * The settings with which to repeat a run, given the lists that its report holds only as digests.
 * `missing` names those that the run used and `lists` lacks.
 */
export function settingsFromReport(
  report: Report,
  lists: Partial<Pick<Settings, PrivateSetting>> = {},
): { settings: Settings; missing: PrivateSetting[] } {
  const given = PRIVATE_SETTINGS.map((key) => [key, lists[key]]);
  const settings = parseSettings({ ...report.settings, ...Object.fromEntries(given) });
  const missing = PRIVATE_SETTINGS.filter(
    (key) => typeof report.settings[key] === 'string' && Object.keys(settings[key]).length === 0,
  );
  return { settings, missing };
}
