import { isFree, type Sense, type Side } from '../languages/concepts.js';
import type { ReasonCode } from '../reasons.js';
import type { Range } from '../text/range.js';
import type { Finding } from './verdict.js';

/** One sense at one place in a text. The parts of one word (`afebrile`) share its range. */
export interface Atom extends Range {
  sense: Sense;
  /** The side that it governs, by its form or else by its language. */
  side: Side;
  /** Counters that rise through the text. Commas, "and" and "or" part segments. */
  sentence: number;
  clause: number;
  segment: number;
  /** A distance scale on which free words take no room and separators take much. */
  place: number;
  /** A preposition or article stands straight before it. */
  afterFiller: boolean;
}

/** The link concepts that part the items of a list. `series` is the comma that only lists use: `、`. */
export const SEPARATORS = ['comma', 'series', 'and', 'or'];

export const conceptOf = (atom: Atom): string => atom.sense.concepts[0];

export const canMean = (atom: Atom, concept: string): boolean =>
  atom.sense.concepts.includes(concept);

export const carriesMeaning = (atom: Atom): boolean => !isFree(atom.sense.kind);

export const isSeparator = (atom: Atom): boolean =>
  atom.sense.kind === 'link' && SEPARATORS.includes(conceptOf(atom));

/** Items by key, in order, leaving out those that have none. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** In meaningful words. A longer sentence is translated so freely that little can be told from its shape. */
const LONG_SENTENCE = 12;

export function meaningfulSentenceOf(atom: Atom, atoms: readonly Atom[]): Atom[] {
  return atoms.filter((near) => near.sentence === atom.sentence && carriesMeaning(near));
}

export function isInLongSentence(atom: Atom, atoms: readonly Atom[]): boolean {
  return meaningfulSentenceOf(atom, atoms).length > LONG_SENTENCE;
}

export function finding(
  reason: ReasonCode,
  source: readonly Range[],
  candidate: readonly Range[],
): Finding {
  const rangeOf = ({ start, end }: Range): Range => ({ start, end });
  return { reason, source: source.map(rangeOf), candidate: candidate.map(rangeOf) };
}
