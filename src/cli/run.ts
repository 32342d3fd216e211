import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { run } from '../lib/core/augment/run.js';
import { InputError } from '../lib/core/errors.js';
import { splitByGroup } from '../lib/core/heldout/split.js';
import { toLanguageTag } from '../lib/core/input/language.js';
import { LANGUAGES, normalizeLanguage } from '../lib/core/languages/registry.js';
import { OUTPUT_KINDS, parseSettings, type Settings } from '../lib/core/settings.js';
import { EXPORT_FORMATS, type ExportFormat } from '../lib/formats/export-formats.js';
import { Notices } from '../lib/formats/notices.js';
import { TEST_NOTES_FILE, writeNotesJsonl } from '../lib/formats/span-jsonl.js';
import { FILE_OPTIONS, loadNotes, loadSettings, withTranslator } from './inputs.js';
import { Journal } from './journal.js';
import { warn } from './messages.js';
import { listed, oneOf, parseOptions, wholeNumber, type Values } from './options.js';
import { Staging } from './staging.js';
import { printSummary, showProgress } from './summary.js';

const ROWS_FILE = 'rows.jsonl';
const REPORT_FILE = 'report.json';

const OPTIONS = {
  ...FILE_OPTIONS,
  out: { type: 'string' },
  to: { type: 'string', multiple: true },
  from: { type: 'string' },
  only: { type: 'string' },
  'test-percent': { type: 'string' },
  export: { type: 'string', multiple: true },
} as const;

function languageCode(flag: string, typed: string): string {
  const tag = toLanguageTag(typed);
  if (/^[a-z]{2,3}$/.test(normalizeLanguage(tag))) return tag;
  throw new InputError(`${flag} takes language codes, such as ${LANGUAGES.join(', ')}.`);
}

function withOptions(settings: Settings, values: Values<typeof OPTIONS>): Settings {
  const { to, from, only, 'test-percent': testPercent } = values;
  return parseSettings({
    ...settings,
    ...(to && { target_languages: listed(to).map((code) => languageCode('--to', code)) }),
    ...(from && { source_language: languageCode('--from', from) }),
    ...(only && { outputs: [oneOf('--only', only, OUTPUT_KINDS)] }),
    ...(testPercent && { test_percent: wholeNumber('--test-percent', testPercent, 99) }),
  });
}

/** The public corpora's own files are called rows.jsonl too. */
function refuseToOverwrite(inputs: string[], folder: string, names: string[]): void {
  const read = new Set(inputs.filter(existsSync).map((path) => realpathSync(path)));
  const written = [folder, ...names.map((name) => join(folder, name))];
  const clash = written.find((path) => existsSync(path) && read.has(realpathSync(path)));
  if (clash)
    throw new InputError(`${clash} is an input, and would be written to. Choose another --out.`);
}

async function writeExport(format: ExportFormat, staging: Staging): Promise<void> {
  const { exportParts } = await import('../lib/formats/export.js');
  const { fileName } = EXPORT_FORMATS[format];
  const notices = new Notices();
  async function* lines(): AsyncGenerator<string> {
    yield* createInterface({ input: createReadStream(staging.pathOf(ROWS_FILE)) });
  }
  await staging.write(fileName, exportParts(format, lines(), notices));
  for (const notice of notices.list()) warn(`${fileName}: ${notice}`);
}

export async function runCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseOptions(args, OPTIONS);
  const { out } = values;
  if (out === undefined) throw new InputError('Name the folder to write to with --out DIR.');
  const formatNames = Object.keys(EXPORT_FORMATS) as ExportFormat[];
  const formats = [
    ...new Set(listed(values.export ?? []).map((name) => oneOf('--export', name, formatNames))),
  ];
  const settings = withOptions(await loadSettings(values), values);
  refuseToOverwrite(
    [...positionals, ...(values.heldout ?? []), values.glossary ?? '', values.settings ?? ''],
    out,
    [
      ROWS_FILE,
      REPORT_FILE,
      ...formats.map((format) => EXPORT_FORMATS[format].fileName),
      ...(settings.test_percent > 0 ? [TEST_NOTES_FILE] : []),
    ],
  );
  const entries = await loadNotes(positionals, values, out);

  let journal: Journal | undefined;
  const { report, fingerprint } = await withTranslator(values.model, settings, (translator) =>
    Staging.use(out, async (staging) => {
      if (values.model) journal = new Journal(out, entries, settings, translator);
      if (journal?.size)
        warn(`Going on from an unfinished run. Notes already done: ${journal.size}`);
      const result = await staging.stream(ROWS_FILE, (append) =>
        run(entries, settings, {
          translator,
          recall: journal?.recall,
          onOutcomes: (outcomes, progress) => {
            journal?.record(outcomes);
            showProgress(progress);
            return append(progress.rowBytes);
          },
        }),
      );
      for (const format of formats) await writeExport(format, staging);
      if (settings.test_percent > 0) {
        const { test } = splitByGroup(entries, settings.test_percent);
        await staging.write(TEST_NOTES_FILE, [writeNotesJsonl(test)]);
      }
      await staging.write(REPORT_FILE, [result.reportJson]);
      return result;
    }),
  );
  journal?.remove();
  printSummary(report, join(out, ROWS_FILE));
  console.log(fingerprint);
}
