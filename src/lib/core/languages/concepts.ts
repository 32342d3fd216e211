/** Words that may come and go in a rewording. */
export const FREE_CLASSES = ['filler', 'link', 'verb', 'light'] as const;
export const CONTENT_CLASSES = [
  'everyday',
  'activity',
  'word',
  'body',
  'finding',
  'care',
  'drug',
] as const;
export const FACT_CLASSES = [
  'negation',
  'uncertainty',
  'hypothetical',
  'historical',
  'experiencer',
  'sex',
  'laterality',
  'severity',
  'position',
  'number',
  'unit',
  'duration',
  'frequency',
  'route',
  'comparator',
  'direction',
  'action',
  'order',
] as const;

/** The sections of a concept table. */
export const TABLE_CLASSES = [...FREE_CLASSES, ...CONTENT_CLASSES, ...FACT_CLASSES];
export type TableClass = (typeof TABLE_CLASSES)[number];

/** The last five are recognised by their shape, not listed in any table. */
export type ConceptClass = TableClass | 'unknown' | 'letter' | 'code' | 'mask' | 'anchor';

export function isFree(kind: ConceptClass): boolean {
  return kind === 'filler' || kind === 'link' || kind === 'verb' || kind === 'light';
}

export type Side = 'left' | 'right' | 'both';

/** One thing that a form says. */
export interface Sense {
  readonly kind: ConceptClass;
  /** Its usual concept first, then the others that it can stand for. */
  readonly concepts: readonly string[];
  /** It can answer for a concept on the other side, but demands nothing there. */
  readonly optional: boolean;
  /** Demands nothing across languages: marked so, or inferred from an affix or a distant stem. */
  readonly guessed: boolean;
  /** The side that it governs, where the pack names one. */
  readonly side: Side | undefined;
}

/** All that a form says: one sense for `fever`, two for `afebrile`. */
export type Meaning = readonly Sense[];

export function senseOf(kind: ConceptClass, concept: string, optional = isFree(kind)): Sense {
  return { kind, concepts: [concept], optional, guessed: false, side: undefined };
}

export function negates(meaning: Meaning): boolean {
  return meaning.some(({ concepts }) => concepts.includes('no'));
}

/** The same meaning, demanding nothing. */
export function doubtful(meaning: Meaning): Meaning {
  return meaning.map((sense) => ({ ...sense, optional: true }));
}

export function guessed(meaning: Meaning): Meaning {
  return meaning.map((sense) => ({ ...sense, guessed: true }));
}

function mergeSenses(first: Sense, second: Sense): Sense {
  const rank = (sense: Sense): number =>
    sense.kind === 'link' ? 3 : isFree(sense.kind) ? 2 : sense.optional ? 0 : 1;
  const [usual, other] = rank(second) > rank(first) ? [second, first] : [first, second];
  return {
    ...usual,
    concepts: [...new Set([...usual.concepts, ...other.concepts])],
    side: usual.side ?? other.side,
  };
}

/**
 * The meaning of a form that is listed twice. The last senses merge, since the last part of a
 * compound is its head, and a part that only one reading has demands nothing.
 */
export function mergeMeanings(first: Meaning | undefined, second: Meaning): Meaning {
  if (!first) return second;
  const [long, short] = second.length > first.length ? [second, first] : [first, second];
  const extra = long.length - short.length;
  const shortIsDoubtful = short.every((sense) => sense.optional && !isFree(sense.kind));
  return long.map((sense, index) => {
    if (index < extra) return shortIsDoubtful ? sense : { ...sense, optional: true };
    const other = short[index - extra];
    return long === first ? mergeSenses(sense, other) : mergeSenses(other, sense);
  });
}
