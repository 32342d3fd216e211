import {
  compareReports,
  fingerprintOf,
  parseReport,
  REPORT_PARTS,
  settingsFromReport,
} from '../core/report/compare.js';
import type { Report } from '../core/report/report.js';
import type { PrivateSetting, Settings } from '../core/settings.js';
import { readJsonDocument } from '../formats/json-document.js';
import { toInputFile } from './note-sets.js';

export interface ReportFile {
  report: Report;
  fingerprint: string;
  languages: string[];
  translator: 'dictionary' | 'model';
  /** The plain names of the lists that the run used, which the report holds only as digests. */
  lists: string[];
}

function listName(list: PrivateSetting): string {
  return REPORT_PARTS[list === 'glossary' || list === 'protected_terms' ? list : 'heldout'];
}

export async function readReportFile(file: File): Promise<ReportFile> {
  const report = parseReport(readJsonDocument(await toInputFile(file)));
  const { settings, missing } = settingsFromReport(report);
  return {
    report,
    fingerprint: fingerprintOf(report),
    languages: settings.target_languages,
    translator: report.translator.name === 'dictionary' ? 'dictionary' : 'model',
    lists: [...new Set(missing.map(listName))],
  };
}

/** Takes from `own` only the lists that the run used: others loaded in the page have no part in it. */
export function settingsToRepeat(report: Report, own: Settings): Settings {
  const lists = settingsFromReport(report).missing.map((list) => [list, own[list]]);
  return settingsFromReport(report, Object.fromEntries(lists)).settings;
}

export function differingParts(expected: Report, actual: Report): string[] {
  return compareReports(expected, actual).map((part) => REPORT_PARTS[part]);
}
