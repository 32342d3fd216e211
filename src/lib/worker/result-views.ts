import type { RowOutcome, SentenceOutcome, VariantOutcome } from '../core/augment/outcome.js';
import { fold } from '../core/text/fold.js';
import { resultAt, storedResultsOf, type NoteResult } from './chunks.js';
import { changedWords, labelledRanges, termsFoundIn } from './marking.js';
import { excerptOf, languageOf, titleOf } from './note-views.js';
import { emphasised, shifted, toSegments, type Layer, type Segment } from './segments.js';
import type { Chunk, LabelledRange, NoteLine, ResultView, SentenceView } from './views.js';

const LONGEST_SHOWN = 5000;

export async function resultLine(chunk: Chunk, index: number): Promise<NoteLine> {
  const { id, text, problem, outcome } = await resultAt(chunk, index);
  const rows = outcome.variants.flatMap((variant) => variant.rows).length;
  const sentences = outcome.variants.flatMap((variant) => variant.sentences);
  const refused = sentences.filter(({ status }) => status === 'refused').length;
  const made = rows === 0 ? 'no row' : rows === 1 ? '1 row' : `${rows} rows`;
  const skipped = problem
    ? 'unreadable'
    : outcome.skipped?.startsWith('heldout')
      ? 'held out'
      : 'skipped';
  return {
    title: titleOf(id, index),
    excerpt: problem ?? excerptOf(text),
    status: outcome.skipped ? skipped : refused > 0 ? `${made}, ${refused} refused` : made,
    fault: refused > 0 || problem !== null,
  };
}

/** The notes whose id, text, labels or new wording contain `query`. */
export async function searchResults(chunk: Chunk, query: string): Promise<number[]> {
  const wanted = fold(query);
  const textsOf = ({ id, text, spans, outcome }: NoteResult): string[] => [
    id ?? '',
    text,
    ...new Set(spans.map((span) => span.label)),
    ...outcome.variants.flatMap(({ sentences }) => sentences.flatMap(({ result }) => result ?? [])),
  ];
  return (await storedResultsOf(chunk))
    .filter((result) => textsOf(result).some((text) => fold(text).includes(wanted)))
    .map(({ outcome }) => outcome.index);
}

/** A note with no full stop is one sentence, and drawing all of it would stall the page. */
function sentenceSegments(text: string, layers: Layer[]): Segment[] {
  const segments = toSegments(text.slice(0, LONGEST_SHOWN), layers);
  return text.length > LONGEST_SHOWN ? [...segments, { text: ' […]', tags: [] }] : segments;
}

function covers({ source }: RowOutcome, { start, end }: SentenceOutcome): boolean {
  return source.start <= start && end <= source.end;
}

/** Gives, for each sentence in turn, the spans of the row that holds it. */
function rowSpanReader(rows: RowOutcome[]): (sentence: SentenceOutcome, text: string) => Layer[] {
  const readers = rows.map((row) => ({ row, spans: labelledRanges(row.text, row.spans), at: 0 }));
  return (sentence, text) => {
    const reader = readers.find(({ row }) => covers(row, sentence));
    const found = reader?.row.text.indexOf(text, reader.at) ?? -1;
    if (!reader || found < 0) return [];
    reader.at = found + text.length;
    return shifted(reader.spans, -found);
  };
}

function sentenceViews(
  text: string,
  spans: LabelledRange[],
  variant: VariantOutcome,
  most: number,
): SentenceView[] {
  const rows = [...variant.rows, ...variant.droppedRows];
  const spansInRow = rowSpanReader(rows);
  return variant.sentences.slice(0, most).map((sentence) => {
    const { start, end, status, reasons, pivot, result, refusal } = sentence;
    const source = text.slice(start, end);
    const own = shifted(
      spans.filter((span) => span.start < end && span.end > start),
      -start,
    );
    const projected = spansInRow(sentence, result ?? source);
    const findings = refusal?.findings ?? [];
    const blamed = shifted(
      findings.flatMap((finding) => finding.source),
      -start,
    );
    const blaming = findings.flatMap((finding) => finding.candidate);
    const reworded =
      result && variant.kind === 'backtranslation' ? changedWords(source, result) : [];
    const shown = result ?? refusal?.text ?? null;
    return {
      status,
      inRow: rows.some((row) => covers(row, sentence)),
      reasons,
      source: sentenceSegments(source, [...own, ...emphasised(blamed, 'flagged')]),
      pivot: pivot === null ? null : sentenceSegments(pivot, termsFoundIn(pivot, own)),
      result:
        shown === null
          ? null
          : sentenceSegments(shown, [
              ...(result && projected.length > 0 ? projected : termsFoundIn(shown, own)),
              ...emphasised(reworded, 'changed'),
              ...emphasised(blaming, 'flagged'),
            ]),
    };
  });
}

export async function showResult(
  chunk: Chunk,
  index: number,
  sourceLanguage: string,
  mostSentences: number,
): Promise<ResultView> {
  const result = await resultAt(chunk, index);
  const spans = labelledRanges(result.text, result.spans);
  return {
    index,
    title: titleOf(result.id, index),
    language: languageOf(result, sourceLanguage),
    problem: result.problem,
    skipped: result.outcome.skipped,
    variants: result.outcome.variants.map((variant) => ({
      kind: variant.kind,
      language: variant.language,
      sentences: sentenceViews(result.text, spans, variant, mostSentences),
      sentencesLeftOut: Math.max(0, variant.sentences.length - mostSentences),
      refused: variant.sentences.filter(({ status }) => status === 'refused').length,
      reasons: [...new Set(variant.sentences.flatMap(({ reasons }) => reasons))],
      rows: [...variant.rows.map((row) => ({ ...row, dropped: null })), ...variant.droppedRows]
        .sort((a, b) => a.source.start - b.source.start)
        .slice(0, mostSentences)
        .map(({ key, text, changedPercent, dropped }) => ({
          key,
          excerpt: excerptOf(text),
          changedPercent,
          dropped,
        })),
    })),
  };
}
