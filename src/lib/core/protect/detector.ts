import { DIGIT, IDEOGRAPH, LETTER } from '../text/characters.js';
import { isAttached, lineBreaksIn } from '../text/layout.js';
import { isCapitalAt } from '../text/letter-case.js';
import type { Token } from '../text/tokens.js';
import { CapitalsReader } from './capitals.js';
import type { ProtectedKind } from './kinds.js';
import { QuantityReader } from './quantities.js';
import { DRUG, HAS_DIGIT, STARTS_PHRASE, Vocabulary } from './vocabulary.js';

/** What starts at `tokens[index]` and ends before `tokens[limit]`: its kind and the index after it. */
export type Detector = (index: number, limit: number) => [ProtectedKind, number] | undefined;

/** Drugs, measurements, identifiers, numbers and abbreviations, in one pass. */
export function generalDetector(
  text: string,
  tokens: readonly Token[],
  language: string,
  kinds: ReadonlySet<ProtectedKind>,
): Detector {
  const vocabulary = Vocabulary.of(language);
  const quantities = new QuantityReader(text, tokens, vocabulary);
  const capitals = new CapitalsReader(text, tokens, vocabulary);
  // The end of a number or identifier that is left unprotected, whose parts need no new reading.
  let codesEnd = 0;

  const quantity = (at: number, limit: number): ReturnType<Detector> => {
    quantities.limit = limit;
    const number = tokens[at].kind === LETTER ? at : quantities.number(at);
    const measurement = number > at ? quantities.measurement(number) : at;
    if (measurement > number && kinds.has('measurement')) return ['measurement', measurement];
    const identifier = quantities.identifier(at);
    if (identifier > number && measurement === number) {
      if (kinds.has('identifier')) return ['identifier', identifier];
      codesEnd = identifier;
    }
    if (number > at && kinds.has('number')) return ['number', number];
    codesEnd = Math.max(codesEnd, number);
    return undefined;
  };

  /** A full stop that ends no sentence belongs to the abbreviation before it. */
  const withFullStop = (start: number, end: number, limit: number): number => {
    if (end - start === 1 || end + 1 >= tokens.length || end >= limit) return end;
    const [stop, next] = [tokens[end], tokens[end + 1]];
    if (stop.key !== '.' || tokens[end - 2].key !== '.') return end;
    const isFinal = isCapitalAt(text, next.start) && !isCapitalAt(text, next.start + 1);
    return isFinal || lineBreaksIn(text, stop.end, next.start) > 0 ? end : end + 1;
  };

  return (at, limit) => {
    const { kind, key } = tokens[at];
    if (kind !== LETTER && kind !== IDEOGRAPH) {
      const mayBeNumber = kind === DIGIT || key.length > 1 || isAttached(tokens, at + 1);
      return mayBeNumber && at >= codesEnd ? quantity(at, limit) : undefined;
    }
    const flags = vocabulary.flags.get(tokens[at]);
    if (flags & (DRUG | STARTS_PHRASE) && kinds.has('medication')) {
      const length = vocabulary.drugs.longestAt(tokens, at, limit)?.length ?? flags & DRUG;
      if (length > 0) return ['medication', at + length];
    }
    if (kind === LETTER && at >= codesEnd) {
      const mayBeCode =
        flags & HAS_DIGIT || (isAttached(tokens, at + 1) && isAttached(tokens, at + 2));
      const code = mayBeCode ? quantity(at, limit) : undefined;
      if (code) return code;
    }
    if (flags & HAS_DIGIT || !kinds.has('abbreviation')) return undefined;
    const listed = flags & STARTS_PHRASE && vocabulary.abbreviations.longestAt(tokens, at, limit);
    if (listed) return ['abbreviation', withFullStop(at, at + listed.length, limit)];
    return kind === LETTER && capitals.isAbbreviation(at) ? ['abbreviation', at + 1] : undefined;
  };
}
