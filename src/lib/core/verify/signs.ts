import { senseOf, type Meaning } from '../languages/concepts.js';
import type { Grammar } from '../languages/grammar.js';
import { DIGIT, isWordCharacterAt, LETTER } from '../text/characters.js';
import type { Token } from '../text/tokens.js';

const link = (concept: string): Meaning => [senseOf('link', concept)];

const STOP = link('stop');
const COMMA = link('comma');
const NEGATIVE = [senseOf('direction', 'negative')];
const QUERIED = [senseOf('uncertainty', 'possible')];
const NOTHING: Meaning = [];

const PUNCTUATION = new Map<string, Meaning>([
  ...[...'.!?。।॥'].map((sign) => [sign, STOP] as const),
  ...[...',()—•'].map((sign) => [sign, COMMA] as const),
  ['、', link('series')],
  [';', link('clause')],
  [':', link('colon')],
]);

const MARKER_END = /[A-Z0-9]/;
const PICTOGRAPH_OR_SIGN = /[\p{S}\p{No}]/u;

/** What a symbol that no pack lists says at its place in the text. */
export function signAt(
  text: string,
  tokens: readonly Token[],
  index: number,
  grammar: Grammar,
): Meaning {
  const { key, start, end } = tokens[index];
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  const touchesNext = isWordCharacterAt(text, end);
  const touchesPrevious = previous?.end === start;
  if (key === '.') {
    const isInner = touchesNext && (next.kind === DIGIT || text[next.start] === next.key[0]);
    const abbreviates =
      touchesPrevious && next !== undefined && grammar.nonFinalAbbreviations.includes(previous.key);
    const endsInitial =
      touchesPrevious && touchesNext && previous.kind === LETTER && previous.key.length === 1;
    if (isInner || abbreviates || endsInitial) return NOTHING;
  }
  if (key === '?' && touchesNext && !touchesPrevious) return QUERIED;
  if (key === '-') {
    const endsMarker =
      touchesPrevious && previous.kind === LETTER && MARKER_END.test(text[start - 1]);
    if (endsMarker && next?.start !== end) return NEGATIVE;
    if (endsMarker && PUNCTUATION.has(next.key)) return NEGATIVE;
    if (!touchesPrevious && !touchesNext && previous?.kind !== DIGIT) return COMMA;
  }
  return (
    PUNCTUATION.get(key) ??
    (key.length > 0 && !"|^=`'".includes(key) && PICTOGRAPH_OR_SIGN.test(text.slice(start, end))
      ? [senseOf('unknown', `=${key}`)]
      : NOTHING)
  );
}
