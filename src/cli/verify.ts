import { run } from '../lib/core/augment/run.js';
import { InputError } from '../lib/core/errors.js';
import {
  compareReports,
  parseReport,
  REPORT_PARTS,
  settingsFromReport,
} from '../lib/core/report/compare.js';
import type { PrivateSetting } from '../lib/core/settings.js';
import { readJsonDocument } from '../lib/formats/json-document.js';
import { readInputFile } from './disk.js';
import { FILE_OPTIONS, loadNotes, loadSettings, withTranslator } from './inputs.js';
import { parseOptions } from './options.js';
import { showProgress } from './summary.js';

const HELD_OUT = 'a held-out list (--heldout)';
const LIST_OPTIONS: Record<PrivateSetting, string> = {
  glossary: 'a glossary (--glossary)',
  protected_terms: 'protected terms (--settings)',
  heldout_ids: HELD_OUT,
  heldout_texts: HELD_OUT,
  heldout_groups: HELD_OUT,
};

const DIFFERS = 1;

export async function verifyCommand(args: string[]): Promise<number | void> {
  const { values, positionals } = parseOptions(args, FILE_OPTIONS);
  const [reportPath, ...inputs] = positionals;
  if (inputs.length === 0)
    throw new InputError('Name a report.json and the notes of its run. See --help.');
  const expected = parseReport(readJsonDocument(readInputFile(reportPath)));
  const { settings, missing } = settingsFromReport(expected, await loadSettings(values));
  const lacking = new Set(missing.map((list) => LIST_OPTIONS[list]));
  if (expected.translator.name !== 'dictionary' && !values.model)
    lacking.add('a model as its translator (--model)');
  if (lacking.size > 0) {
    console.log(
      `Cannot match: the run used ${[...lacking].join(' and ')}, which you have not given.`,
    );
    return DIFFERS;
  }

  const entries = await loadNotes(inputs, values);
  const { report, fingerprint } = await withTranslator(values.model, settings, (translator) =>
    run(entries, settings, { translator, onOutcomes: (_, progress) => showProgress(progress) }),
  );
  const parts = compareReports(expected, report).map((part) => REPORT_PARTS[part]);
  console.log(
    parts.length === 0 ? 'The run matches the report.' : `The run differs in: ${parts.join(', ')}.`,
  );
  console.log(fingerprint);
  if (parts.length > 0) return DIFFERS;
}
