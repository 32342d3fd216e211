import { skeletonOf } from '../languages/spelling.js';
import { fold } from '../text/fold.js';
import { canMean, carriesMeaning, conceptOf, type Atom } from './atoms.js';
import type { Reading } from './read.js';

type Keys = (atom: Atom, side: Reading) => readonly string[];

const COGNATE_LETTERS = 6;
const TIME_UNITS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'];
const NONE: readonly string[] = [];

/** The units that stand straight after a number: `mg/kg` in "5 mg/kg/day", `day` in "5 days". */
export function unitsAfter(atoms: readonly Atom[], index: number): Atom[] {
  const units: Atom[] = [];
  for (let at = index + 1; at < atoms.length; at++) {
    const atom = atoms[at];
    if (TIME_UNITS.includes(conceptOf(atom)) && at === index + 1 && !atom.afterFiller)
      return [atom];
    if (atom.sense.kind === 'unit' && (!atom.afterFiller || units.length > 0)) {
      if (!atom.sense.optional) units.push(atom);
    } else if (units.length === 0 || !canMean(atom, 'per')) break;
  }
  return units;
}

/** Which atom of the candidate answers for which atom of the source. */
export class Pairing {
  /** Both directions. */
  readonly partners = new Map<Atom, Atom>();
  /** The concept that an atom shares with the other side, also where it is one mention too many. */
  readonly links = new Map<Atom, string>();
  /** The units of every number that has some. */
  readonly units = new Map<Atom, Atom[]>();
  readonly sameLanguage: boolean;

  constructor(
    readonly source: Reading,
    readonly candidate: Reading,
  ) {
    this.sameLanguage = source.pack === candidate.pack;
    for (const { atoms } of [source, candidate]) {
      atoms.forEach((atom, index) => {
        const units = atom.sense.kind === 'number' ? unitsAfter(atoms, index) : [];
        if (units.length > 0) this.units.set(atom, units);
      });
    }
    const required = (atom: Atom): boolean => !atom.sense.optional;
    const allConcepts: Keys = (atom) => atom.sense.concepts;

    // Surest first, so that a doubtful word is not spent on something that has a better answer.
    this.pair((atom) => [this.exactKey(atom)]);
    this.pair((atom) => (required(atom) ? [conceptOf(atom)] : NONE));
    this.pair((atom) => (required(atom) ? atom.sense.concepts : NONE));
    this.pair(allConcepts, (a, b) => required(a) || required(b));
    if (!this.sameLanguage) {
      this.pair(cognateKeys, (a, b) => a.sense.kind === 'unknown' || b.sense.kind === 'unknown');
      this.pair(digitKeys, (a, b) => a.sense.kind === 'code' || b.sense.kind === 'code');
    }
    this.pair(allConcepts);
    this.linkSurplus(source, candidate);
    this.linkSurplus(candidate, source);
  }

  /** The atoms that nothing answers for. Links and plain negations are compared elsewhere. */
  unpaired(side: Reading): Atom[] {
    return side.atoms.filter(
      (atom) =>
        !this.partners.has(atom) &&
        atom.sense.kind !== 'link' &&
        (atom.sense.kind !== 'negation' || atom.sense.concepts.length > 1),
    );
  }

  private exactKey(atom: Atom): string {
    const units = this.units.get(atom)?.map(conceptOf) ?? NONE;
    return [...atom.sense.concepts, ...units, atom.sense.optional].join();
  }

  private pair(keysOf: Keys, allowed: (a: Atom, b: Atom) => boolean = () => true): void {
    const waiting = new Map<string, Atom[]>();
    // Last first, so that the earliest is taken off the end.
    for (const atom of this.unpaired(this.candidate).reverse()) {
      for (const key of keysOf(atom, this.candidate)) {
        const queue = waiting.get(key);
        if (queue) queue.push(atom);
        else waiting.set(key, [atom]);
      }
    }
    if (waiting.size === 0) return;
    for (const atom of this.unpaired(this.source)) {
      for (const key of keysOf(atom, this.source)) {
        if (key === 'no') continue;
        const queue = waiting.get(key) ?? [];
        while (queue.length > 0 && this.partners.has(queue.at(-1)!)) queue.pop();
        const partner = queue.findLast(
          (other) => !this.partners.has(other) && allowed(atom, other),
        );
        if (!partner) continue;
        const link =
          atom.sense.concepts.find((concept) => concept !== 'no' && canMean(partner, concept)) ??
          key;
        this.partners.set(atom, partner).set(partner, atom);
        this.links.set(atom, link).set(partner, link);
        break;
      }
    }
  }

  private linkSurplus(side: Reading, other: Reading): void {
    const mentioned = new Set(
      other.atoms
        .filter(carriesMeaning)
        .flatMap((atom) =>
          atom.sense.kind === 'uncertainty' && this.links.has(atom)
            ? atom.sense.concepts
            : (this.links.get(atom) ?? []),
        ),
    );
    for (const atom of this.unpaired(side)) {
      const link = atom.sense.concepts.find((concept) => mentioned.has(concept));
      if (link !== undefined) this.links.set(atom, link);
    }
  }
}

/** Concepts are named in English, so a name can be a cognate too: `operable` in "inoperable". */
function cognateKeys(atom: Atom, { text }: Reading): readonly string[] {
  const word = skeletonOf(fold(text.slice(atom.start, atom.end)));
  if (atom.sense.kind === 'drug' || word.length < 4) return [`~${word}`];
  const name = skeletonOf(conceptOf(atom).replace('=', ''));
  const long = name.length >= COGNATE_LETTERS ? [word, name] : [word];
  return [`~${word}`, ...long.map((skeleton) => `~${skeleton.slice(0, COGNATE_LETTERS)}`)];
}

/** An abbreviation is translated and keeps its number: `ACE2`, `ECA2`, `ECA 2`. `T2` and `N2` differ. */
function digitKeys(atom: Atom): readonly string[] {
  const { kind, concepts } = atom.sense;
  if (kind === 'number') return concepts;
  return kind === 'code' ? (/^=\D{3,}(\d+)$/.exec(concepts[0])?.slice(1) ?? NONE) : NONE;
}
