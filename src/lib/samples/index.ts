import markedUp from './notes.txt?raw';

const LABELLED = /\{([^|]+)\|(\w+)\}/g;

/** A block is `# id [split]` and then the note, with spans as `{text|LABEL}`. */
function toRecord(block: string): object {
  const [header, ...lines] = block.trim().split('\n');
  const [id, split = 'train'] = header.split(' ');
  const spans: object[] = [];
  let markupBefore = 0;
  const text = lines.join('\n').replace(LABELLED, (markup, term, label, at) => {
    const start = at - markupBefore;
    spans.push({ start, end: start + term.length, label });
    markupBefore += markup.length - term.length;
    return term;
  });
  return { id, split, language: 'en', text, spans, contains_real_phi: false };
}

/** Invented, model-written notes as span JSONL, so that they take the same path as anyone's file. */
export function sampleNotesFile(): File {
  const records = markedUp.split(/^# /m).slice(1).map(toRecord);
  return new File(
    records.map((record) => `${JSON.stringify(record)}\n`),
    'sample-notes.jsonl',
  );
}
