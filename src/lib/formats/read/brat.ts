import { InputError } from '../../core/errors.js';
import type { Fields } from '../../core/input/fields.js';
import { decodeText, linesOf } from '../decode.js';
import type { Notices } from '../notices.js';
import { stemOf, type InputFile } from '../source.js';
import { toCodePointSpans } from './offsets.js';
import type { Reading } from './reading.js';

const TEXT_BOUND = /^(T\S*)\s+(\S+) +(\d+ \d+(?:;\d+ \d+)*)(?:[\t ](.*))?$/s;
const ATTRIBUTE = /^[AM]\S*\s+(\S+) (\S+)(?: (\S+))?/;
const NOT_SPANS: Record<string, string> = {
  R: 'relations',
  E: 'events',
  N: 'normalisations',
  A: 'attributes of events',
  M: 'attributes of events',
  '*': 'equivalences',
  '#': 'annotator notes',
};

interface TextBound {
  start: number;
  end: number;
  label: string;
  text: string | undefined;
  metadata: Fields;
}

function toTextBound([, , label, offsets, text]: RegExpExecArray): TextBound {
  const fragments = offsets.split(';').map((part) => part.split(' ').map(Number));
  return {
    start: fragments.reduce((least, [start]) => Math.min(least, start), Infinity),
    end: fragments.reduce((most, [, end]) => Math.max(most, end), 0),
    label,
    text,
    metadata: fragments.length > 1 ? { fragments } : {},
  };
}

function spansOf(annotations: string, notices: Notices): TextBound[] {
  const lines = [...linesOf(annotations)].filter(({ text }) => text.trim() !== '');
  const spans: TextBound[] = [];
  const byId = new Map<string, TextBound>();
  const others = lines.filter(({ text, number }) => {
    const match = TEXT_BOUND.exec(text.trimStart());
    if (match) byId.set(match[1], spans[spans.push(toTextBound(match)) - 1]);
    else if (!/^([RENAM#]\d*|\*)\s/.test(text))
      throw new InputError(`line ${number} is no brat annotation`);
    return !match;
  });
  for (const { text } of others) {
    const [, name, target, value] = ATTRIBUTE.exec(text) ?? [];
    const span = byId.get(target);
    if (span) span.metadata[name] = value ?? true;
    else notices.add(`brat ${NOT_SPANS[text[0]]} left behind`);
  }
  return spans;
}

/** The text stays as it was saved, because brat's offsets count CR and a byte-order mark. */
export function readBrat(textFile: InputFile, annotationFile: InputFile, reading: Reading): void {
  const text = decodeText(textFile, true);
  const annotations = decodeText(annotationFile);
  const where = annotationFile.name;
  reading.add(where, { id: stemOf(textFile.name), text }, () => {
    const spans = spansOf(annotations, reading.notices);
    return toCodePointSpans(
      text,
      spans,
      { unit: 'code-points', dropsStrays: true },
      where,
      reading,
    );
  });
}
