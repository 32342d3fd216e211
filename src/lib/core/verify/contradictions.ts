import type { ConceptClass } from '../languages/concepts.js';
import { areOppositeConcepts } from '../languages/registry.js';
import {
  canMean,
  carriesMeaning,
  conceptOf,
  finding,
  isInLongSentence,
  meaningfulSentenceOf,
  type Atom,
} from './atoms.js';
import { areOpposites, MOST_COMPARED, type LooseEnds } from './loose-ends.js';
import type { Pairing } from './pairing.js';
import { POLICIES } from './policy.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

/** Two of these never say the same, however doubtful their words: "first" and "second". */
const DISTINCT: readonly ConceptClass[] = ['number', 'body', 'route', 'drug'];
const REPLACEABLE: readonly ConceptClass[] = ['everyday', 'unknown'];

function contradictsInRewording(a: Atom, b: Atom): boolean {
  const { kind } = a.sense;
  const sure = Number(!a.sense.optional) + Number(!b.sense.optional);
  if (areOpposites(a, b))
    return sure > 0 || ![a, b].some((atom) => canMean(atom, 'female') || canMean(atom, 'male'));
  return areRivals(a, b) && !REPLACEABLE.includes(kind) && (sure === 2 || DISTINCT.includes(kind));
}

function contradictsInTranslation(a: Atom, b: Atom, { source }: Pairing): boolean {
  const { kind } = a.sense;
  const isSure = ({ sense }: Atom): boolean =>
    !sense.optional && (!sense.guessed || DISTINCT.includes(kind));
  const sure = Number(isSure(a)) + Number(isSure(b));
  // An unlisted name in another script may be any drug.
  const isUnlisted = (atom: Atom): boolean => /^=\P{sc=Latin}/u.test(conceptOf(atom));
  if (kind === 'drug' && (isUnlisted(a) || isUnlisted(b))) return false;
  if (kind === 'care' && !isMeasured(a, source) && !areOpposites(a, b)) return false;
  if (!areOpposites(a, b))
    return sure === 2 && areRivals(a, b) && POLICIES[kind].across !== 'nothing';
  if (sure === 2 || kind === 'sex') return sure === 2;
  if (sure === 1 && areOppositeConcepts(conceptOf(a), conceptOf(b))) return true;
  return carriesMeaning(a) && carriesMeaning(b) && !isInLongSentence(a, source.atoms);
}

/** Languages name devices and procedures loosely, but not what a value is a value of. */
function isMeasured(atom: Atom, { atoms }: Reading): boolean {
  return atoms.some(
    (near) =>
      (near.sense.kind === 'number' || near.sense.kind === 'direction') &&
      Math.abs(near.place - atom.place) === 1,
  );
}

function areRivals(a: Atom, b: Atom): boolean {
  return a.sense.kind === b.sense.kind && !a.sense.concepts.some((concept) => canMean(b, concept));
}

const DOSE_UNITS = ['mg', 'mcg', 'gram', 'unit'];
const LATIN_NAME = /^\p{sc=Latin}{6,}$/u;

/** A drug's name is nearly the same in every language of one script, and an unknown word before a dose is one. */
function areDifferentDrugs(a: Atom, b: Atom, pairing: Pairing): boolean {
  const isDrugName = (atom: Atom, { text, atoms }: Reading): boolean => {
    if (
      !['drug', 'unknown'].includes(atom.sense.kind) ||
      !LATIN_NAME.test(text.slice(atom.start, atom.end))
    )
      return false;
    const next = atoms[atoms.indexOf(atom) + 1];
    const unit = next?.afterFiller ? undefined : pairing.units.get(next)?.[0];
    return (
      atom.sense.kind === 'drug' || (unit !== undefined && DOSE_UNITS.includes(conceptOf(unit)))
    );
  };
  return isDrugName(a, pairing.source) && isDrugName(b, pairing.candidate);
}

/** In a short sentence, two sure rivals are in each other's place wherever they stand. */
function areLoneRivals(a: Atom, b: Atom, { side, pairing }: LooseEnds): boolean {
  if (a.sense.optional || b.sense.optional || isInLongSentence(a, side.atoms)) return false;
  return meaningfulSentenceOf(a, side.atoms).some(
    (near) => pairing.partners.get(near)?.sentence === b.sentence,
  );
}

/** One word stands where another stood, and says something else of the same kind. */
export function takeContradictions(before: LooseEnds, after: LooseEnds): Finding[] {
  const { pairing } = before;
  const contradicts = pairing.sameLanguage ? contradictsInRewording : contradictsInTranslation;
  const findings: Finding[] = [];
  const candidates = [...after.atoms].slice(0, MOST_COMPARED);
  for (const a of [...before.atoms].slice(0, MOST_COMPARED)) {
    const b = candidates.find(
      (b) =>
        after.atoms.has(b) &&
        (contradicts(a, b, pairing) || areDifferentDrugs(a, b, pairing)) &&
        (before.sharesPlace(a, after, b) || areLoneRivals(a, b, before)),
    );
    if (!b) continue;
    findings.push(finding(carriesMeaning(a) ? before.reasonOf(a) : after.reasonOf(b), [a], [b]));
    before.atoms.delete(a);
    after.atoms.delete(b);
  }
  return findings;
}
