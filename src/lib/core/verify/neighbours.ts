import { canMean, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';

/** The shared concepts around an atom, each with how near it stands: 1 for the next word. */
export type Neighbourhood = Map<string, number>;

const WINDOW = 14;

/** What a value could be about: not its own unit, nor another value of its kind. */
function isSubjectFor(value: Atom, atom: Atom): boolean {
  const { kind, optional } = atom.sense;
  if (kind === value.sense.kind || kind === 'unit' || kind === 'sex') return false;
  // A light word may be all that names a number: "rate 18".
  return optional
    ? value.sense.kind === 'number' &&
        Math.abs(atom.place - value.place) <= 1 &&
        canMean(atom, 'level')
    : !canMean(atom, 'per');
}

export function neighbourhoodOf(
  atoms: readonly Atom[],
  index: number,
  pairing: Pairing,
): Neighbourhood {
  const value = atoms[index];
  const ownUnit = pairing.units.get(value)?.[0];
  const neighbourhood: Neighbourhood = new Map();
  for (const atom of atoms.slice(Math.max(0, index - WINDOW), index + WINDOW + 1)) {
    const link = pairing.links.get(atom);
    if (link === undefined || atom.sentence !== value.sentence) continue;
    if (atom === ownUnit || !isSubjectFor(value, atom)) continue;
    const distance = Math.max(1, Math.abs(atom.place - value.place));
    const nearness = atom.segment === value.segment ? 0.4 + 0.6 / distance : 1 / distance;
    // Words of time stand at either end of a sentence, whatever they are about.
    const weight = atom.sense.kind === 'duration' && distance > 1 ? nearness / 2 : nearness;
    neighbourhood.set(link, Math.max(weight, neighbourhood.get(link) ?? 0));
  }
  return neighbourhood;
}

/** How well two places, one on each side, are the same place. */
export function fit(a: Neighbourhood, b: Neighbourhood): number {
  let sum = 0;
  for (const [link, nearness] of a) sum += nearness * (b.get(link) ?? 0);
  return sum;
}
