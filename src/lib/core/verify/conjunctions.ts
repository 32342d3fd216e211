import { conceptOf, finding, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import type { Reading } from './read.js';
import { negationsOf, reachOf } from './scope.js';
import type { Finding } from './verdict.js';
import { walk } from './walk.js';

/** Each "and" and "or", by the two concepts that it joins. Under a negation they say the same. */
function conjunctionsOf(side: Reading, { links }: Pairing): Map<string, Atom> {
  const conjunctions = new Map<string, Atom>();
  const isConjunction = (atom: Atom): boolean =>
    atom.sense.kind === 'link' &&
    atom.sense.concepts.length === 1 &&
    ['and', 'or'].includes(conceptOf(atom));
  if (!side.atoms.some(isConjunction)) return conjunctions;
  const negated = reachOf(negationsOf(side));
  side.atoms.forEach((atom, index) => {
    if (!isConjunction(atom)) return;
    const joined = [-1, 1].map((step) =>
      walk(side.atoms, index, step, (near) => near.clause === atom.clause).find(
        ({ sense }) => !sense.optional,
      ),
    );
    const concepts = joined.map((near) => near && !negated.has(near) && links.get(near));
    if (concepts.every(Boolean)) conjunctions.set(concepts.sort().join(), atom);
  });
  return conjunctions;
}

/** "A and B" is not "A or B". */
export function compareConjunctions(pairing: Pairing): Finding[] {
  if (!pairing.sameLanguage) return [];
  const after = conjunctionsOf(pairing.candidate, pairing);
  return [...conjunctionsOf(pairing.source, pairing)].flatMap(([joined, atom]) => {
    const other = after.get(joined);
    return other && conceptOf(other) !== conceptOf(atom)
      ? [finding('content_changed', [atom], [other])]
      : [];
  });
}
