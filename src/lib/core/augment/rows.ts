import { packFor } from '../languages/registry.js';
import { labelOf } from '../protect/item.js';
import { asWritten } from '../protect/placeholders.js';
import { Projection } from '../protect/projection.js';
import { percent } from '../report/tally.js';
import type { Settings } from '../settings.js';
import { sha256Hex } from '../text/hashing.js';
import type { Cut } from './headings.js';
import type { OutputKind, RowOutcome, VariantOutcome } from './outcome.js';
import type { SentenceTrip } from './sentence-trip.js';
import {
  lineOf,
  rowIdOf,
  transformOf,
  type Origin,
  type RowContent,
  type RowMapEntry,
} from './training-item.js';
import { countWords } from './word-changes.js';
import { isRefused } from './wording.js';

/** One note's sentences on their way through one language. */
export interface Voyage {
  origin: Origin;
  target: string;
  trips: SentenceTrip[];
  /** Only for translations. */
  cuts: Cut[];
}

/** The sentences from `trips[from]` up to `trips[to]`. */
type Run = [from: number, to: number];

/** Equal for rows that would teach the same, and no clue to a row's id or text. */
function keyOf({ language, text, spans }: RowContent): string {
  let labels = '';
  for (const { start, end, label } of spans) labels += `${start},${end},${label}|`;
  return sha256Hex(`${language}|${spans.length}|${labels}${text}`).slice(0, 16);
}

function rowOf({ origin, target, trips }: Voyage, kind: OutputKind, [from, to]: Run): RowOutcome {
  const note = origin.note.text;
  const isWhole = from === 0 && to === trips.length;
  const source = isWhole
    ? { start: 0, end: note.length }
    : { start: trips[from].sentence.start, end: trips[to - 1].sentence.end };
  const language = kind === 'translation' ? target : origin.language;
  const needsSpaces =
    packFor(origin.language)?.grammar.spaced === false &&
    packFor(language)?.grammar.spaced !== false;

  let [text, copied] = ['', source.start];
  const starts: number[] = [];
  for (let at = from; at < to; at++) {
    const { sentence, masked, [kind]: wording } = trips[at];
    text += note.slice(copied, sentence.start) || (needsSpaces && at > from ? ' ' : '');
    starts.push(text.length);
    text += wording!.restored?.text ?? masked.text;
    copied = sentence.end;
  }
  text += note.slice(copied, source.end);

  const projection = new Projection(text, true);
  const { spans, offsets: after } = projection;
  const before = origin.offsets;
  const spanMap: RowMapEntry[] = [];
  let [words, changedWords, spansInNewContext, translatedWords, measuredWords] = [0, 0, 0, 0, 0];
  for (let at = from; at < to; at++) {
    const { sentence, masked, [kind]: wording } = trips[at];
    const { ranges } = wording!.restored ?? asWritten(masked);
    const spansBefore = spans.length;
    masked.items.forEach((item, index) => {
      const range = {
        start: starts[at - from] + ranges[index].start,
        end: starts[at - from] + ranges[index].end,
      };
      projection.add(item, range);
      spanMap.push({
        index: spanMap.length,
        kind: item.kind,
        label: labelOf(item) ?? '',
        source: before.toPair(item.start, item.end),
        target: after.toPair(range.start, range.end),
      });
    });
    const count = countWords(sentence.tokens);
    words += count;
    changedWords += Math.min(count, wording!.changedWords);
    if (wording!.changedWords > 0) spansInNewContext += spans.length - spansBefore;
    if (wording!.restored && sentence.hasFreeWords) {
      translatedWords += count * wording!.translatedPercent;
      measuredWords += count * 100;
    }
  }

  const content: RowContent = {
    text,
    language,
    transform: transformOf(kind, origin.language, target),
    spans: projection.inTextOrder(),
    spanMap,
    sourceRange: before.toPair(source.start, source.end),
    changedPercent: Math.max(Math.sign(changedWords), percent(changedWords, words)),
    translatedPercent: percent(translatedWords, measuredWords),
  };
  const id = rowIdOf(origin, content);
  const { changedPercent } = content;
  return {
    id,
    key: keyOf(content),
    text,
    spans,
    source,
    changedPercent,
    words,
    changedWords,
    spansInNewContext,
    line: lineOf(id, origin, content),
  };
}

/** The runs of passing sentences, cut back so that none is parted from its heading. */
function passingRuns({ trips, cuts }: Voyage, wholeNotesOnly: boolean): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < trips.length;) {
    let end = start;
    while (end < trips.length && !isRefused(trips[end].translation!)) end++;
    if (end - start === trips.length) return [[start, end]];
    let [from, to] = [start, end];
    while (from < to && !cuts[from].mayStart) from++;
    while (from < to && !cuts[to - 1].mayEnd) to--;
    if (from < to && !wholeNotesOnly) runs.push([from, to]);
    start = end + 1;
  }
  return runs;
}

export function variantOf(voyage: Voyage, kind: OutputKind, settings: Settings): VariantOutcome {
  const { trips, target } = voyage;
  const sentences = trips.map((trip) => trip[kind]!.outcome);
  const runs: Run[] =
    kind === 'translation' ? passingRuns(voyage, settings.whole_notes_only) : [[0, trips.length]];
  const isNew = (run: Run): boolean =>
    sentences.slice(...run).some(({ status }) => status === 'changed');
  const passed = sentences.filter(({ status }) => status !== 'refused').length;
  return {
    kind,
    language: target,
    sentences,
    rows: runs
      .filter((run) => !settings.drop_identical || isNew(run))
      .map((run) => rowOf(voyage, kind, run)),
    droppedRows: [],
    strandedSentences:
      kind === 'translation' ? runs.reduce((left, [from, to]) => left - (to - from), passed) : 0,
  };
}
