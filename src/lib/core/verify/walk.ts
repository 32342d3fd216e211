import { carriesMeaning, type Atom } from './atoms.js';

const FARTHEST = 30;

/** The meaningful atoms on one side of a marker, nearest first, while `within` holds. */
export function walk(
  atoms: readonly Atom[],
  index: number,
  step: number,
  within: (atom: Atom) => boolean,
): Atom[] {
  const found: Atom[] = [];
  for (let at = index + step; Math.abs(at - index) < FARTHEST; at += step) {
    if (!atoms[at] || !within(atoms[at])) break;
    if (carriesMeaning(atoms[at]) && atoms[at].sense.kind !== 'unit') found.push(atoms[at]);
  }
  return found;
}

export const stepOf = (marker: Atom): number => (marker.side === 'left' ? -1 : 1);
