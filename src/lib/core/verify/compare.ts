import { conceptOf, finding } from './atoms.js';
import { compareAttachments } from './attachment.js';
import { compareBindings } from './binding.js';
import { compareConjunctions } from './conjunctions.js';
import { compareContexts } from './contexts.js';
import { takeContradictions } from './contradictions.js';
import { drift } from './drift.js';
import { LooseEnds } from './loose-ends.js';
import { compareNegations } from './negation.js';
import { Pairing } from './pairing.js';
import { compareRatios, compareUnits } from './quantities.js';
import type { Reading } from './read.js';
import { gapsInRewording } from './rewording.js';
import { compareRoles } from './roles.js';
import { compareSequences } from './sequences.js';
import { gapsInTranslation } from './translation.js';
import type { Finding } from './verdict.js';

/** No sentence is this long, and the work on a block grows with its square. */
const MOST_ATOMS = 2000;

/** The same concepts in the same order. */
export function sayTheSame(source: Reading, candidate: Reading): boolean {
  return (
    source.pack === candidate.pack &&
    source.atoms.length === candidate.atoms.length &&
    source.atoms.every((atom, index) => {
      const other = candidate.atoms[index];
      return conceptOf(atom) === conceptOf(other) && atom.side === other.side;
    })
  );
}

/** Every difference between the facts of two corresponding runs of sentences. */
export function compareBlock(source: Reading, candidate: Reading, isRoundTrip: boolean): Finding[] {
  if (sayTheSame(source, candidate)) return [];
  if (Math.max(source.atoms.length, candidate.atoms.length) > MOST_ATOMS) {
    return [finding('content_changed', source.atoms.slice(0, 1), candidate.atoms.slice(0, 1))];
  }
  const pairing = new Pairing(source, candidate);
  const { findings: reordered, settled } = compareSequences(pairing);
  const [before, after] = [source, candidate].map((side) => new LooseEnds(side, pairing, settled));
  const drifted = isRoundTrip ? drift(before, after) : [];
  const findings = [
    ...compareUnits(pairing),
    ...compareRatios(pairing),
    ...compareNegations(pairing),
    ...compareBindings(pairing),
    ...compareAttachments(pairing),
    ...compareContexts(pairing),
    ...compareRoles(pairing),
    ...compareConjunctions(pairing),
    ...reordered,
    ...takeContradictions(before, after),
    ...(pairing.sameLanguage ? gapsInRewording : gapsInTranslation)(before, after),
  ];
  // Where a fact changed, that says more than which light words did.
  return findings.length > 0 ? findings : drifted;
}
