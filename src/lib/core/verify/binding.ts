import type { ConceptClass } from '../languages/concepts.js';
import type { ReasonCode } from '../reasons.js';
import {
  canMean,
  carriesMeaning,
  conceptOf,
  finding,
  isInLongSentence,
  isSeparator,
  meaningfulSentenceOf,
  type Atom,
} from './atoms.js';
import { fit, neighbourhoodOf, type Neighbourhood } from './neighbours.js';
import type { Pairing } from './pairing.js';
import { POLICIES } from './policy.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

interface Placed {
  atom: Atom;
  index: number;
  around: Neighbourhood;
}

/** One value, where it stands in the source and in the candidate. */
interface Travelled {
  link: string;
  from: Placed;
  to: Placed;
}

const SWAP_MARGIN = 0.2;
const ONE_SIDED_SWAP_MARGIN = 0.55;
const SWAP_RATIO = 1.8;
/** Values further apart than this in the source are not tried against each other. */
const SWAP_REACH = 12;
const MOST_REASSIGNED = 8;

const KEEPS_OWN_REASON: readonly ConceptClass[] = [
  'laterality',
  'severity',
  'position',
  'uncertainty',
  'hypothetical',
  'historical',
  'experiencer',
  'direction',
  'action',
  'order',
  'comparator',
];

const movedReason = (kind: ConceptClass): ReasonCode =>
  KEEPS_OWN_REASON.includes(kind) ? POLICIES[kind].reason : 'value_moved';

const isBound = (kind: ConceptClass): boolean => POLICIES[kind].bound || kind === 'anchor';

function valuesOf(side: Reading, pairing: Pairing): Map<string, Placed[]> {
  const values = new Map<string, Placed[]>();
  side.atoms.forEach((atom, index) => {
    const link = pairing.links.get(atom);
    const partner = pairing.partners.get(atom) ?? atom;
    if (link === undefined || link === 'per' || link === 'times') return;
    // "One" is doubtful as a number, but not when it counts the same thing on both sides.
    const isDoubtful =
      atom.sense.optional && partner.sense.optional && (link !== '1' || partner === atom);
    if (!isBound(atom.sense.kind) || isDoubtful) return;
    const placed = { atom, index, around: neighbourhoodOf(side.atoms, index, pairing) };
    // "Normal" and "abnormal" are two values.
    const before = side.atoms[index - 1];
    const value = before?.start === atom.start && canMean(before, 'no') ? `no+${link}` : link;
    if (!values.get(value)?.push(placed)) values.set(value, [placed]);
  });
  return values;
}

/** Equal values are interchangeable, so each goes with the one whose place fits it best. */
function travel(link: string, from: Placed[], to: Placed[]): Travelled[] {
  if (from.length > MOST_REASSIGNED || to.length > MOST_REASSIGNED) {
    return from.slice(0, to.length).map((placed, at) => ({ link, from: placed, to: to[at] }));
  }
  const options = from
    .flatMap((a) => to.map((b) => ({ link, from: a, to: b, score: fit(a.around, b.around) })))
    .sort((a, b) => b.score - a.score);
  const taken = new Set<Placed>();
  return options.filter(({ from, to }) => {
    if (taken.has(from) || taken.has(to)) return false;
    return taken.add(from).add(to);
  });
}

/** Only separators and values of their kind stand between them, so their order says nothing. */
function areListed({ atoms }: Reading, a: Placed, b: Placed): boolean {
  const between = atoms.slice(Math.min(a.index, b.index) + 1, Math.max(a.index, b.index));
  return between.every(
    (atom) =>
      isSeparator(atom) ||
      [a.atom.sense.kind, 'unit', 'filler'].includes(atom.sense.kind) ||
      (a.atom.sense.kind === 'number' && atom.sense.kind === 'duration'),
  );
}

function areSwapped(a: Travelled, b: Travelled, pairing: Pairing): boolean {
  const { kind } = a.from.atom.sense;
  if (a.link === b.link || kind !== b.from.atom.sense.kind) return false;
  // Only what tells the two places apart counts: "kidney" stands by both "left" and "right".
  let [kept, leftA, leftB] = [0, 0, 0];
  for (const link of new Set([...a.from.around.keys(), ...b.from.around.keys()])) {
    const lean = (x: Placed, y: Placed): number =>
      (x.around.get(link) ?? 0) - (y.around.get(link) ?? 0);
    const before = lean(a.from, b.from);
    const agreement = before * lean(a.to, b.to);
    if (agreement > 0) kept += agreement;
    else if (before > 0) leftA -= agreement;
    else leftB -= agreement;
  }
  const isMutual = leftA > 0 && leftB > 0;
  if (!pairing.sameLanguage && isInLongSentence(a.from.atom, pairing.source.atoms)) {
    // So free a translation moves dates and counts about. Only numbers with units can trade places.
    const haveUnits = pairing.units.has(a.from.atom) && pairing.units.has(b.from.atom);
    if (!isMutual || (kind === 'number' && !haveUnits)) return false;
  }
  const margin = isMutual ? SWAP_MARGIN : ONE_SIDED_SWAP_MARGIN;
  if (leftA + leftB < kept * SWAP_RATIO + margin) return false;
  const isList =
    areListed(pairing.source, a.from, b.from) && areListed(pairing.candidate, a.to, b.to);
  // A list may be reordered, but not numbers listed "respectively". Dates differ by language.
  return !isList || (kind === 'number' && a.to.index > b.to.index && pairing.sameLanguage);
}

/** The shared clinical concepts in a value's own segment. */
function subjectsOf({ atoms }: Reading, { atom, index }: Placed, pairing: Pairing): string[] {
  return atoms
    .slice(Math.max(0, index - SWAP_REACH), index + SWAP_REACH)
    .filter((other) => other.segment === atom.segment && other !== atom && carriesMeaning(other))
    .filter(({ sense }) =>
      ['finding', 'body', 'drug', 'anchor', 'care', 'unknown'].includes(sense.kind),
    )
    .flatMap((other) => pairing.links.get(other) ?? []);
}

/** It left everything that it stood with, for things that it did not stand with. */
function hasStrayed({ from, to }: Travelled, equals: Placed[], pairing: Pairing): boolean {
  const { kind } = from.atom.sense;
  if (kind === 'anchor' || kind === 'order') return false;
  // A sentence's only time is about all of it, wherever it stands.
  const isRival = (atom: Atom): boolean =>
    atom.sense.kind === kind && atom.start !== from.atom.start;
  if (kind === 'duration' && !meaningfulSentenceOf(from.atom, pairing.source.atoms).some(isRival))
    return false;
  const before = subjectsOf(pairing.source, from, pairing);
  if (before.length === 0 || subjectsOf(pairing.candidate, to, pairing).length === 0) return false;
  return ![to, ...equals.slice(0, MOST_REASSIGNED)].some((placed) =>
    subjectsOf(pairing.candidate, placed, pairing).some((link) => before.includes(link)),
  );
}

/** Each value still stands with what it is about. */
export function compareBindings(pairing: Pairing): Finding[] {
  const arrivals = valuesOf(pairing.candidate, pairing);
  const values = [...valuesOf(pairing.source, pairing)]
    .flatMap(([link, from]) => travel(link, from, arrivals.get(link) ?? []))
    .sort((a, b) => a.from.index - b.from.index);

  const findings: Finding[] = [];
  values.forEach((a, at) => {
    const reason = movedReason(a.from.atom.sense.kind);
    const b = values.slice(at + 1, at + 1 + SWAP_REACH).find((b) => areSwapped(a, b, pairing));
    if (b) findings.push(finding(reason, [a.from.atom, b.from.atom], [a.to.atom, b.to.atom]));
    else if (pairing.sameLanguage && hasStrayed(a, arrivals.get(a.link)!, pairing)) {
      findings.push(finding(reason, [a.from.atom], [a.to.atom]));
    }
  });
  return [...findings, ...exchangedWords(pairing)];
}

/** Two things traded places in an otherwise equal statement: "A caused B", "B caused A". */
function exchangedWords({ source, candidate, sameLanguage }: Pairing): Finding[] {
  if (!sameLanguage || source.atoms.length !== candidate.atoms.length) return [];
  const differing = source.atoms.flatMap((atom, index) =>
    conceptOf(atom) === conceptOf(candidate.atoms[index]) ? [] : [index],
  );
  if (differing.length !== 2 || differing[1] - differing[0] < 2) return [];
  const [a, b] = differing.map((index) => source.atoms[index]);
  const [x, y] = differing.map((index) => candidate.atoms[index]);
  const between = source.atoms.slice(differing[0] + 1, differing[1]);
  const isExchange =
    conceptOf(a) === conceptOf(y) &&
    conceptOf(b) === conceptOf(x) &&
    a.sense.kind === b.sense.kind &&
    carriesMeaning(a) &&
    between.some((atom) => !isSeparator(atom) && atom.sense.kind !== a.sense.kind);
  return isExchange ? [finding('value_moved', [a, b], [x, y])] : [];
}
