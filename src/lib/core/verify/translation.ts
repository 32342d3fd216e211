import type { ConceptClass } from '../languages/concepts.js';
import {
  carriesMeaning,
  conceptOf,
  groupBy,
  isInLongSentence,
  meaningfulSentenceOf,
  type Atom,
} from './atoms.js';
import { MOST_COMPARED, type LooseEnds } from './loose-ends.js';
import { POLICIES } from './policy.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

/** Missed even in a long sentence. */
const CRITICAL: readonly ConceptClass[] = ['drug', 'route', 'unit', 'number', 'uncertainty'];
/** Languages add and drop these freely, or they are compared elsewhere. */
const UNTELLING: readonly ConceptClass[] = ['sex', 'everyday', 'negation', 'letter'];
/** What alone could be saying a drug or a finding in other words. */
const SAID_BY: Partial<Record<ConceptClass, ConceptClass[]>> = {
  drug: ['unknown', 'drug', 'care'],
  finding: ['unknown', 'finding', 'care', 'body', 'word', 'direction', 'activity'],
};
/** Another language may say these with any light word: "return to work", "reprendre son travail". */
const SAID_IN_PASSING: readonly ConceptClass[] = ['action', 'direction', 'position', 'body'];
const BARE = ['is', 'have', 'female', 'male', 'patient'];
const DIGIT = /\p{Nd}/u;

const isTelling = ({ sense }: Atom): boolean => !sense.optional && !UNTELLING.includes(sense.kind);

/** Whether the sentences that answer for an atom's own have no word left that could say it. */
function hasNoPlace(atom: Atom, own: LooseEnds, other: LooseEnds): boolean {
  const { kind } = atom.sense;
  const { links, partners } = own.pairing;
  const isLong = isInLongSentence(atom, own.side.atoms);
  if (isLong && !CRITICAL.includes(kind)) return false;
  const isUnexplained = (loose: Atom): boolean => isTelling(loose) && !links.has(loose);
  const sentence = meaningfulSentenceOf(atom, own.side.atoms);
  const aligned = new Set(sentence.flatMap((near) => partners.get(near)?.sentence ?? []));
  const couldSayIt = (far: Atom): boolean =>
    SAID_IN_PASSING.includes(kind)
      ? !links.has(far) && !BARE.includes(conceptOf(far)) && far.sense.kind !== 'filler'
      : isUnexplained(far) && (SAID_BY[kind]?.includes(far.sense.kind) ?? true);
  const room = [...other.atoms].filter(
    (far) => couldSayIt(far) && (aligned.size === 0 || aligned.has(far.sentence)),
  );
  // A word or two that we cannot link on each side are most likely each other.
  const rivals = sentence.filter(
    (near) => near !== atom && own.atoms.has(near) && isUnexplained(near),
  );
  return (
    room.length <=
    (isLong || kind === 'finding' || SAID_IN_PASSING.includes(kind)
      ? 0
      : Math.min(rivals.length, 2))
  );
}

function isMissed(atom: Atom, own: LooseEnds, other: LooseEnds): boolean {
  const { optional, guessed, kind } = atom.sense;
  const { counted, across } = POLICIES[kind];
  if (optional || guessed || kind === 'negation') return false;
  if (own.pairing.links.has(atom) && !(across === 'missing' && counted)) return false;
  // A number in words may be part of a word in the other language: "two-week", "quinzaine".
  const isNumberWord = kind === 'number' && !DIGIT.test(own.side.text.slice(atom.start, atom.end));
  if (across === 'missing' && !isNumberWord) return true;
  return (across === 'missing-if-read' || isNumberWord) && hasNoPlace(atom, own, other);
}

function countSentences({ atoms }: Reading): number {
  return new Set(atoms.filter(carriesMeaning).map((atom) => atom.sentence)).size;
}

/** The sentences of which the other side has nothing. */
function lostSentences(own: LooseEnds, other: LooseEnds): Finding[] {
  const known = own.side.atoms.filter((atom) => isTelling(atom) && atom.sense.kind !== 'unknown');
  // With as many sentences on the other side, it takes more to show that one is not this one.
  const least = countSentences(own.side) > countSentences(other.side) ? 1 : 3;
  return [...groupBy(known, (atom) => atom.sentence).values()]
    .filter(
      (atoms) => atoms.length >= least && !atoms.some((atom) => own.pairing.partners.has(atom)),
    )
    .map((atoms) => own.unanswered('content_changed', atoms));
}

/** Across languages, a fact is missing only where no unlinked word could be saying it. */
export function gapsInTranslation(before: LooseEnds, after: LooseEnds): Finding[] {
  return [
    [before, after],
    [after, before],
  ].flatMap(([own, other]) => [
    ...lostSentences(own, other),
    ...[...own.atoms]
      .filter((atom) => isMissed(atom, own, other))
      .slice(0, MOST_COMPARED)
      .flatMap((atom) => own.missing(atom)),
  ]);
}
