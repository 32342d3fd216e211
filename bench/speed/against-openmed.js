// The library beside `openmed` from PyPI, on the same rows with the same dictionaries.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DictionaryTranslator } from '../../dist/index.js';
import { library, pathOf, printTable, rate } from './measure.js';

const LARGE_DICTIONARY = 2000;
/** With the large dictionary OpenMed would take minutes on a whole corpus. */
const PEER_NOTES = { sentences: 15, abstracts: 2 };

function installPeer(folder) {
  const python = join(folder, 'venv/bin/python');
  execFileSync('python3', ['-m', 'venv', join(folder, 'venv')]);
  execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--no-compile', 'openmed'], {
    stdio: 'pipe',
  });
  return (...args) =>
    JSON.parse(execFileSync(python, [pathOf('peer.py'), ...args], { encoding: 'utf8' }));
}

/** Our Spanish dictionary, cut or padded with made-up words. */
function largeLexicon() {
  const entriesOf = (source, target) => {
    const entries = new DictionaryTranslator()
      .entries(source, target)
      .filter(([from, to]) => from !== to);
    return Array.from(
      { length: LARGE_DICTIONARY },
      (_, at) => entries[at] ?? [`${source}word${at}`, `${target}word${at}`],
    );
  };
  return { 'en>es': entriesOf('en', 'es'), 'es>en': entriesOf('es', 'en') };
}

export default function againstOpenMed(workloads, targets) {
  const peer = installPeer(workloads.folder);
  const { version, hasGuard, lexicon: small } = peer('describe');
  const dictionaries = [
    { name: 'its small dictionary', entries: small, to: 'hi', target: 10 },
    { name: '2,000 entries', entries: largeLexicon(), to: 'es', target: 300, isSlow: true },
  ];
  const calls = [
    { name: 'guarded batch', theirs: hasGuard ? 'guard' : 'back', task: 'guard' },
    { name: 'back-translations', theirs: 'back', task: 'augment', includeTranslations: false },
    { name: 'both kinds', theirs: 'both', task: 'augment', includeTranslations: true },
  ];
  const rows = [];
  for (const { name, entries, to, target, isSlow } of dictionaries) {
    const lexicon = join(workloads.folder, 'lexicon.json');
    writeFileSync(lexicon, JSON.stringify(entries));
    for (const corpus of Object.keys(PEER_NOTES)) {
      const theirRows = isSlow
        ? workloads.head(corpus, PEER_NOTES[corpus])
        : workloads.corpus(corpus);
      const { path, characters } = workloads.corpus(corpus, corpus === 'abstracts' ? 5 : 10);
      for (const call of calls) {
        const theirs = theirRows.characters / peer(call.theirs, theirRows.path, lexicon, to).cpuMs;
        const { cpuMs } = library(call.task, {
          path,
          to,
          lexicon,
          includeTranslations: call.includeTranslations,
        });
        const ratio = characters / cpuMs / theirs;
        rows.push({
          Dictionary: name,
          Input: corpus,
          Call: call.name,
          OpenMed: theirs.toFixed(1),
          Ours: rate(characters, cpuMs),
          Ratio: `${ratio.toFixed(1)}×`,
        });
        if (call.name === (hasGuard ? 'guarded batch' : 'back-translations')) {
          targets.atLeast(`Against OpenMed: ${call.name}, ${name}, ${corpus}`, ratio, target, '×');
        }
      }
    }
  }
  const note = hasGuard
    ? ''
    : ' This release has no guard, so its figures are for augment_span_annotated_examples, which checks no facts.';
  printTable(
    `The library beside openmed ${version}, in thousands of characters per CPU-second.${note}`,
    rows,
  );
}
