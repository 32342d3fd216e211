import type { ConceptClass } from '../languages/concepts.js';
import { canMean, conceptOf, finding, groupBy, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import { reasonFor } from './policy.js';
import type { Finding } from './verdict.js';

/** Cues that put the findings near them in a context: someone else's, suspected, or in the past. */
const CONTEXTS: readonly ConceptClass[] = [
  'experiencer',
  'uncertainty',
  'historical',
  'hypothetical',
];

const isSubject = ({ sense }: Atom): boolean =>
  (sense.kind === 'finding' || sense.kind === 'anchor') && !sense.optional;

type Standing = 'inside' | 'outside' | 'unsure';

/** Where a finding stands towards the cues of one context in its sentence. */
function standingOf(subject: Atom, cues: readonly Atom[], atoms: readonly Atom[]): Standing {
  const opensRelativeClause = (cue: Atom): boolean =>
    subject.clause === cue.clause + 1 &&
    atoms.some(
      (atom) =>
        atom.clause === subject.clause &&
        atom.sense.kind === 'link' &&
        conceptOf(atom) === 'clause' &&
        atom.start - cue.end <= 2,
    );
  const near = cues.filter((cue) => cue.segment === subject.segment || opensRelativeClause(cue));
  // In "a focus suspicious for metastasis" the cue has its own subject after it.
  const governs = (cue: Atom): boolean =>
    cue.start < subject.start ||
    (cue.sense.kind !== 'hypothetical' &&
      !atoms.some(
        (atom) => atom.segment === cue.segment && atom.start > cue.start && isSubject(atom),
      ));
  if (near.some((cue) => !cue.sense.optional && governs(cue))) return 'inside';
  const mayReach = (cue: Atom): boolean =>
    cue.side === 'left' ? cue.start > subject.start : cue.start < subject.start;
  return near.length > 0 ||
    cues.some(
      (cue) => (cue.clause === subject.clause || cue.sense.kind === 'uncertainty') && mayReach(cue),
    )
    ? 'unsure'
    : 'outside';
}

/** A finding that was the mother's, or only suspected, has not slipped out of that context. */
export function compareContexts({ source, candidate, partners, sameLanguage }: Pairing): Finding[] {
  if (!sameLanguage) return [];
  const subjects = source.atoms.filter((atom) => isSubject(atom) && partners.has(atom));
  return CONTEXTS.flatMap((kind) => {
    const [before, after] = [source, candidate].map(({ atoms }) =>
      groupBy(atoms, (atom) => {
        const isCue = atom.sense.kind === kind || partners.get(atom)?.sense.kind === kind;
        const isPlan = kind === 'hypothetical' && !canMean(atom, 'if');
        return isCue && !isPlan && partners.has(atom) ? atom.sentence : undefined;
      }),
    );
    if (before.size === 0) return [];
    return subjects.flatMap((subject) => {
      const partner = partners.get(subject)!;
      const standings = [
        standingOf(subject, before.get(subject.sentence) ?? [], source.atoms),
        standingOf(partner, after.get(partner.sentence) ?? [], candidate.atoms),
      ];
      const slipped = standings.includes('inside') && standings.includes('outside');
      return slipped ? [finding(reasonFor(kind), [subject], [partner])] : [];
    });
  });
}
