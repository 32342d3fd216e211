export const USAGE = `Usage: clinical-translation-guard COMMAND

  run INPUT... --out DIR    Augment notes. Writes DIR/rows.jsonl and DIR/report.json,
                            and prints the fingerprint last.
  check PAIRS.jsonl         Judge finished translations: one line of JSON for each pair.
  verify REPORT INPUT...    Repeat a run with its report's settings and say what differs.
  serve [--port N]          Serve the app on localhost.
  pack-model LANGUAGE --out FILE
                            Make a model pack; see pack-model --help.

INPUT is a file, folder or zip of notes: span JSON or JSONL, doccano, Label Studio, Prodigy,
spaCy, brat, CoNLL, Hugging Face tokens and tags, PubTator, CSV, TSV, XLSX or plain text.

Options of run:
  --to es,fr                Languages to translate into (default es)
  --from en                 Language of the rows that name none (default en)
  --only KIND               Only translation, or only backtranslation
  --test-percent N          First set N% of the notes aside, by patient or group,
                            as DIR/test-notes.jsonl
  --export FORMAT,...       Also write conll, brat, label-studio, doccano or csv

Options of run and verify:
  --glossary FILE           A table of terms with language codes as its header (en,es)
  --heldout FILE            Notes whose ids, texts and groups are held out; may repeat
  --model PACK              A model pack to use in place of the dictionary; may repeat
  --settings FILE           The settings object of a report, with its lists written out;
                            other options override it, and verify takes only its lists
  --text-column, --id-column, --language-column, --split-column, --group-column NAME
                            A column, by name or number, or a key of JSON rows
  --sheet NAME              The sheet of a workbook, by name or number
  --offsets UNIT            What span offsets count: code-points or utf-16

Exit code: 0 done, 1 verify found a difference, 2 the command could not be carried out.`;
