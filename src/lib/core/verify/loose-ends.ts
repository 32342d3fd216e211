import { areOppositeConcepts } from '../languages/registry.js';
import type { ReasonCode } from '../reasons.js';
import { canMean, conceptOf, finding, type Atom } from './atoms.js';
import { fit, neighbourhoodOf, type Neighbourhood } from './neighbours.js';
import type { Pairing } from './pairing.js';
import { POLICIES } from './policy.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

/** Past this many loose ends the texts plainly differ, and looking for their pairs is wasted. */
export const MOST_COMPARED = 40;
const SAME_PLACE = 0.2;

/** The atoms of one side that nothing answers for. Each check takes out those that it explains. */
export class LooseEnds {
  readonly atoms: Set<Atom>;

  constructor(
    readonly side: Reading,
    readonly pairing: Pairing,
    settled: ReadonlySet<Atom>,
  ) {
    this.atoms = new Set(pairing.unpaired(side).filter((atom) => !settled.has(atom)));
  }

  /** A number or a unit of time beside "per" or "times" is part of a frequency. */
  reasonOf(atom: Atom): ReasonCode {
    const { kind } = atom.sense;
    if (kind !== 'duration' && kind !== 'number') return POLICIES[kind].reason;
    const index = this.side.atoms.indexOf(atom);
    const [from, to] = kind === 'number' ? [index + 1, index + 2] : [Math.max(0, index - 2), index];
    const near = this.side.atoms.slice(from, to);
    const isRate = near.some((other) => canMean(other, 'per') || canMean(other, 'times'));
    return isRate ? 'frequency_changed' : POLICIES[kind].reason;
  }

  /** A finding about atoms that stand on this side alone. */
  unanswered(reason: ReasonCode, atoms: readonly Atom[]): Finding {
    return this.side === this.pairing.source
      ? finding(reason, atoms, [])
      : finding(reason, [], atoms);
  }

  /** What it means that an atom is missing from the other side. */
  missing(atom: Atom): Finding[] {
    const reasons: ReasonCode[] =
      // What loses or gains an "if" also changes how certain it is.
      conceptOf(atom) === 'if'
        ? ['uncertainty_changed', 'hypothetical_changed']
        : [this.reasonOf(atom)];
    return reasons.map((reason) => this.unanswered(reason, [atom]));
  }

  /** Whether one of these atoms stands where one of the other side's does. */
  sharesPlace(atom: Atom, other: LooseEnds, otherAtom: Atom): boolean {
    const [here, there] = [this.around(atom), other.around(otherAtom)];
    return here.size === 0 || there.size === 0 || fit(here, there) >= SAME_PLACE;
  }

  private around(atom: Atom): Neighbourhood {
    return neighbourhoodOf(this.side.atoms, this.side.atoms.indexOf(atom), this.pairing);
  }
}

export function areOpposites(a: Atom, b: Atom): boolean {
  return a.sense.concepts.some((own) =>
    b.sense.concepts.some(
      (other) => areOppositeConcepts(own, other) && !canMean(a, other) && !canMean(b, own),
    ),
  );
}
