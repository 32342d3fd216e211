import type {
  NoteOutcome,
  RowOutcome,
  SentenceOutcome,
  VariantOutcome,
} from '../core/augment/outcome.js';
import { isNote, type Entry, type Span } from '../core/notes.js';
import type { Chunk } from './views.js';

/** A note with what became of it: all that the results show. */
export interface NoteResult {
  id: string | null;
  text: string;
  language: string | null;
  spans: Span[];
  problem: string | null;
  outcome: NoteOutcome;
}

type Refusal = SentenceOutcome['refusal'];

const CHUNKS_KEPT_OPEN = 4;
const opened = new Map<string, Promise<NoteResult[]>>();

// Rows are several times the size of their notes, and a large run would not fit in memory as text.
function compress(data: string): Promise<Blob> {
  return new Response(new Response(data).body!.pipeThrough(new CompressionStream('gzip'))).blob();
}

function expand(blob: Blob): Response {
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip')));
}

function marksOf({ skipped, variants }: NoteOutcome): string {
  if (skipped) return 'skipped';
  const marks = new Set([variants.some(({ rows }) => rows.length > 0) ? 'row' : 'no_row']);
  for (const { sentences, droppedRows } of variants) {
    if (droppedRows.some((row) => row.dropped === 'excluded')) marks.add('excluded');
    for (const { reasons } of sentences)
      for (const reason of reasons) marks.add('refused').add(reason);
  }
  return [...marks].join(' ');
}

/** Leaves out the refused wording, and what `rows.jsonl` already holds. */
function storable(variant: VariantOutcome): VariantOutcome {
  const sourceSideOf = ({ findings }: NonNullable<Refusal>): Refusal => ({
    text: null,
    findings: findings.map((finding) => ({ ...finding, candidate: [] })),
  });
  return {
    ...variant,
    sentences: variant.sentences.map((sentence) =>
      sentence.refusal ? { ...sentence, refusal: sourceSideOf(sentence.refusal) } : sentence,
    ),
    rows: variant.rows.map((row) => ({ ...row, line: '', text: '', spans: [] })),
  };
}

function rowsOf(outcomes: NoteOutcome[]): RowOutcome[] {
  return outcomes.flatMap(({ variants }) => variants.flatMap(({ rows }) => rows));
}

function refusedSentences(outcomes: NoteOutcome[]): SentenceOutcome[] {
  return outcomes.flatMap(({ variants }) =>
    variants.flatMap(({ sentences }) => sentences.filter((sentence) => sentence.refusal)),
  );
}

export async function toChunk(
  id: string,
  entries: readonly Entry[],
  outcomes: NoteOutcome[],
): Promise<Chunk> {
  const results = outcomes.map((outcome): NoteResult => {
    const entry = entries[outcome.index];
    const kept = { ...outcome, variants: outcome.variants.map(storable) };
    return isNote(entry)
      ? {
          id: entry.id,
          text: entry.text,
          language: entry.language,
          spans: entry.spans,
          problem: null,
          outcome: kept,
        }
      : {
          id: entry.id,
          text: '',
          language: null,
          spans: [],
          problem: entry.problem,
          outcome: kept,
        };
  });
  const refusals = refusedSentences(outcomes).map((sentence) => sentence.refusal);
  const rows = rowsOf(outcomes);
  const lines = rows.map((row) => `${row.line}\n`).join('');
  const packed = await Promise.all(
    [lines, JSON.stringify(results), JSON.stringify(refusals)].map(compress),
  );
  return {
    id,
    first: outcomes[0].index,
    rowCount: rows.length,
    marks: outcomes.map(marksOf),
    rows: packed[0],
    notes: packed[1],
    refusals: packed[2],
  };
}

export async function rowsFile(chunks: Chunk[]): Promise<Blob> {
  const parts: Blob[] = [];
  for (const chunk of chunks) parts.push(await expand(chunk.rows).blob());
  return new Blob(parts);
}

export async function linesOf(chunk: Chunk): Promise<string[]> {
  return (await expand(chunk.rows).text()).split('\n').slice(0, -1);
}

/** The notes without their rows or refused wordings, which a search does not need. */
export function storedResultsOf(chunk: Chunk): Promise<NoteResult[]> {
  return expand(chunk.notes).json();
}

async function open(chunk: Chunk): Promise<NoteResult[]> {
  const [results, lines] = await Promise.all([storedResultsOf(chunk), linesOf(chunk)]);
  const outcomes = results.map(({ outcome }) => outcome);
  rowsOf(outcomes).forEach((row, at) => {
    const { text, gold_spans: spans } = JSON.parse(lines[at]);
    Object.assign(row, { line: lines[at], text, spans });
  });
  if (chunk.refusals) {
    const refusals: Refusal[] = await expand(chunk.refusals).json();
    refusedSentences(outcomes).forEach((sentence, at) => (sentence.refusal = refusals[at]));
  }
  return results;
}

export async function resultAt(chunk: Chunk, index: number): Promise<NoteResult> {
  const results = opened.get(chunk.id) ?? open(chunk);
  opened.delete(chunk.id);
  opened.set(chunk.id, results);
  if (opened.size > CHUNKS_KEPT_OPEN) opened.delete(opened.keys().next().value!);
  return (await results)[index - chunk.first];
}
