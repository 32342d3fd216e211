import { InputError } from '../../core/errors.js';
import { toSpanClaim, type SpanClaim } from '../../core/input/spans.js';
import { isWordCharacterAt } from '../../core/text/characters.js';
import { Offsets } from '../../core/text/offsets.js';
import type { Range } from '../../core/text/range.js';
import { AmbiguousInputError, OFFSET_UNITS, type OffsetUnit } from '../source.js';
import type { Reading } from './reading.js';

/** How a tool counted, which may differ from how the file was saved afterwards. */
interface Counting {
  unit: OffsetUnit;
  lineBreak: 'as-saved' | 1 | 2;
  skipsByteOrderMark: boolean;
}

/** A span with its place in the text, in UTF-16 units. Negative where it has none. */
interface Placed {
  claim: SpanClaim;
  start: number;
  end: number;
}

/** What a format tells about its offsets. */
export interface Convention {
  /** Null where it could be either. */
  unit: OffsetUnit | null;
  /** Whether CRLF may have counted as one character. */
  lineBreaksInDoubt?: boolean;
  /** Whether stray spans whose text is elsewhere are left out, in place of the whole row. */
  dropsStrays?: boolean;
}

const ASTRAL = /[\ud800-\udbff]/;

/** Maps a tool's offsets to UTF-16 indexes, and to -1 where one falls inside a character. */
function indexer(text: string, counting: Counting): (offset: number) => number {
  const { unit, lineBreak, skipsByteOrderMark } = counting;
  if (lineBreak === 'as-saved' && !skipsByteOrderMark && !ASTRAL.test(text)) {
    return (offset) => (offset <= text.length ? offset : -1);
  }
  const indexes: number[] = [];
  for (let at = Number(skipsByteOrderMark); at < text.length; at++) {
    indexes.push(at);
    if (text.codePointAt(at)! > 0xffff) {
      at++;
      if (unit === 'utf-16') indexes.push(-1);
    } else if (lineBreak === 1 && text.startsWith('\r\n', at)) at++;
    else if (lineBreak === 2 && text[at] === '\n' && text[at - 1] !== '\r') indexes.push(at);
  }
  indexes.push(text.length);
  return (offset) => indexes[offset] ?? -1;
}

function countingsOf(text: string, first: OffsetUnit): Counting[] {
  const units = ASTRAL.test(text)
    ? [first, ...OFFSET_UNITS.filter((unit) => unit !== first)]
    : [first];
  const lineBreaks = text.includes('\n') ? (['as-saved', 1, 2] as const) : (['as-saved'] as const);
  const marks = text.startsWith('\ufeff') ? [false, true] : [false];
  return marks.flatMap((skipsByteOrderMark) =>
    lineBreaks.flatMap((lineBreak) =>
      units.map((unit) => ({ unit, lineBreak, skipsByteOrderMark })),
    ),
  );
}

/** A span's parts, where it has gaps. */
export function fragmentsOf({ start, end, metadata }: Omit<SpanClaim, 'text'>): number[][] | null {
  const { fragments } = metadata;
  const isPart = (part: unknown): boolean =>
    Array.isArray(part) &&
    part.length === 2 &&
    part.every(Number.isInteger) &&
    start <= part[0] &&
    part[0] < part[1] &&
    part[1] <= end;
  return Array.isArray(fragments) && fragments.length > 0 && fragments.every(isPart)
    ? fragments
    : null;
}

/** Tools write a span's text with its line breaks and gaps as spaces. */
function spellsOut(text: string, claim: SpanClaim, indexOf: (offset: number) => number): boolean {
  const [start, end] = [indexOf(claim.start), indexOf(claim.end)];
  if (start < 0 || end < 0) return false;
  if (claim.text === null) return true;
  const spaced = (value: string): string => value.replace(/\s+/g, ' ').trim();
  const whole = text.slice(start, end);
  if (whole === claim.text || spaced(whole) === spaced(claim.text)) return true;
  const parts = fragmentsOf(claim)?.map(([from, to]) => text.slice(indexOf(from), indexOf(to)));
  return parts !== undefined && spaced(parts.join(' ')) === spaced(claim.text);
}

/** How many span edges cut a word or take in white space. */
function raggedEdges(text: string, placed: Placed[]): number {
  const cuts = (at: number): boolean =>
    isWordCharacterAt(text, at - 1) && isWordCharacterAt(text, at);
  return placed
    .flatMap(({ start, end }) => [
      start < 0 || cuts(start) || /\s/.test(text[start] ?? ' '),
      end < 0 || cuts(end) || /\s/.test(text[end - 1] ?? ' '),
    ])
    .filter(Boolean).length;
}

function place(text: string, claims: SpanClaim[], counting: Counting): Placed[] {
  const indexOf = indexer(text, counting);
  return claims.map((claim) => ({ claim, start: indexOf(claim.start), end: indexOf(claim.end) }));
}

function differ(a: Placed[], b: Placed[]): boolean {
  return a.some(({ start, end }, at) => start !== b[at].start || end !== b[at].end);
}

/** The counting under which most spans spell their own text. */
function countingByText(text: string, claims: SpanClaim[], countings: Counting[]): Counting {
  let best = { counting: countings[0], matches: 0 };
  for (const counting of countings) {
    const indexOf = indexer(text, counting);
    const matches = claims.filter((claim) => spellsOut(text, claim, indexOf)).length;
    if (matches > best.matches) best = { counting, matches };
    if (matches === claims.length) break;
  }
  return best.counting;
}

function checkUnitIsClear(
  text: string,
  claims: SpanClaim[],
  counting: Counting,
  where: string,
): void {
  if (!ASTRAL.test(text)) return;
  const other: Counting = {
    ...counting,
    unit: counting.unit === 'utf-16' ? 'code-points' : 'utf-16',
  };
  const indexOf = indexer(text, other);
  if (
    claims.every((claim) => spellsOut(text, claim, indexOf)) &&
    differ(place(text, claims, counting), place(text, claims, other))
  ) {
    const prompt = `${where}: the note has an emoji or another rare character, which tools count differently. Do the offsets count code points (as Python does) or UTF-16 units (as JavaScript does)?`;
    throw new AmbiguousInputError(
      { option: 'offsets', prompt, choices: [...OFFSET_UNITS] },
      OFFSET_UNITS.join(' or '),
    );
  }
}

function settleLineBreaks(text: string, claims: SpanClaim[], asSaved: Counting): Counting {
  const asOne: Counting = { ...asSaved, lineBreak: 1 };
  const readings = [asSaved, asOne].map((counting) => place(text, claims, counting));
  if (!differ(readings[0], readings[1])) return asSaved;
  const [raggedAsSaved, raggedAsOne] = readings.map((placed) => raggedEdges(text, placed));
  if (raggedAsSaved === raggedAsOne) {
    throw new InputError(
      'it is unclear whether the offsets count a CRLF line break as one character or two',
    );
  }
  return raggedAsSaved < raggedAsOne ? asSaved : asOne;
}

/** For spans whose UTF-16 offsets a reader worked out itself. */
export function inCodePoints(text: string, spans: Range[]): Range[] {
  const offsets = new Offsets(text);
  return spans.map((span) => ({
    ...span,
    ...offsets.rangeInCodePoints(span),
  }));
}

/** Lays a file's spans on their text, however the tool counted, and gives them in code points. */
export function toCodePointSpans(
  text: string,
  spans: readonly unknown[],
  convention: Convention,
  where: string,
  { options, notices }: Reading,
): SpanClaim[] {
  const claims = spans.map(toSpanClaim);
  if (claims.length === 0) return claims;
  const unit = options.offsets ?? convention.unit;
  const countings = countingsOf(text, unit ?? 'code-points');
  let counting = countings[0];
  if (claims.some((claim) => claim.text !== null))
    counting = countingByText(text, claims, countings);
  else if (convention.lineBreaksInDoubt) counting = settleLineBreaks(text, claims, counting);
  if (unit === null) checkUnitIsClear(text, claims, counting, where);

  const indexOf = indexer(text, counting);
  const strays = new Set(claims.filter((claim) => !spellsOut(text, claim, indexOf)));
  if (strays.size > (convention.dropsStrays ? claims.length / 2 : 0)) {
    const [{ start, end }] = strays;
    throw new InputError(
      indexOf(start) < 0 || indexOf(end) < 0
        ? 'a span ends past the text or inside a character'
        : 'a span’s text is not the text at its offsets',
    );
  }
  notices.add('Spans left behind because their text is not at their offsets', strays.size);

  const offsets = new Offsets(text);
  const convert = (offset: number): number => offsets.toCodePoints(indexOf(offset));
  return claims
    .filter((claim) => !strays.has(claim))
    .map((claim) => {
      const fragments = fragmentsOf(claim)
        ?.map((part) => part.map(convert))
        .sort((a, b) => a[0] - b[0]);
      const metadata = fragments ? { ...claim.metadata, fragments } : claim.metadata;
      return {
        start: convert(claim.start),
        end: convert(claim.end),
        label: claim.label,
        text: null,
        metadata,
      };
    });
}
