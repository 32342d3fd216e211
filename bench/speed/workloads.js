// The inputs of the benchmark, written as span JSONL into a scratch folder.
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';

export const CORPORA = {
  sentences: { folder: 'negex', to: 'es' },
  abstracts: { folder: 'ncbi-disease', to: 'es' },
  Spanish: { folder: 'meddocan', to: 'en' },
  Chinese: { folder: 'cmedqaner', to: 'en' },
};

export const readLines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export class Workloads {
  constructor(shared, folder) {
    Object.assign(this, { shared, folder, written: new Map() });
  }

  /** Without its splits, so that no row is held out. */
  rowsOf(corpus) {
    const rows = readLines(join(this.shared, 'data', CORPORA[corpus].folder, 'rows.jsonl'));
    return rows.map(({ id, text, language, gold_spans }) => ({ id, text, language, gold_spans }));
  }

  write(name, rows, to = 'es') {
    if (!this.written.has(name)) {
      const workload = {
        name,
        to,
        path: join(this.folder, `${this.written.size}.jsonl`),
        notes: 0,
        characters: 0,
      };
      const file = openSync(workload.path, 'w');
      for (const row of rows()) {
        workload.notes++;
        workload.characters += row.text.length;
        writeSync(file, `${JSON.stringify(row)}\n`);
      }
      closeSync(file);
      this.written.set(name, workload);
    }
    return this.written.get(name);
  }

  /** Each copy of a note has its own id and text, so that none is a duplicate. */
  corpus(corpus, times = 1) {
    const rows = () => copies(this.rowsOf(corpus), this.rowsOf(corpus).length * times);
    return this.write(times === 1 ? corpus : `${corpus} ×${times}`, rows, CORPORA[corpus].to);
  }

  head(corpus, notes) {
    return this.write(`first ${notes} of ${corpus}`, () => this.rowsOf(corpus).slice(0, notes));
  }

  /** Abstracts cut to 1,000 characters. */
  kilobyteNotes(count) {
    const cut = this.rowsOf('abstracts')
      .filter(({ text }) => text.length >= 1000)
      .map((row) => ({
        ...row,
        text: row.text.slice(0, 1000),
        gold_spans: row.gold_spans.filter(({ end }) => end <= 1000),
      }));
    return this.write(`${count} notes of 1 kB`, () => copies(cut, count));
  }

  /** The abstracts' words, commonest first. */
  words() {
    const counts = new Map();
    for (const { text } of this.rowsOf('abstracts')) {
      for (const word of text.toLowerCase().match(/[a-z]{4,}/g))
        counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  }
}

function* copies(rows, count) {
  for (let at = 0; at < count; at++) {
    const [row, copy] = [rows[at % rows.length], Math.floor(at / rows.length)];
    yield copy === 0 ? row : { ...row, id: `${row.id}-${copy}`, text: `${row.text} ${copy}` };
  }
}
