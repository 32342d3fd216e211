import { canMean, carriesMeaning, conceptOf, finding, type Atom } from './atoms.js';
import type { LooseEnds } from './loose-ends.js';
import type { Pairing } from './pairing.js';
import type { Finding } from './verdict.js';

/** Verbs that only say that something is so: "shows", "reports", "there is". */
const STATING = ['have', 'present', 'show', 'report', 'see', 'find', 'experience'];

/** What grammar adds and drops by itself. */
const GRAMMATICAL = ['is', 'female', 'male', 'patient', 'per', 'times', '1', 'than'];

/** The words that came or went. A part of a word goes with the word, except the tense of "is" and "has". */
function strayWords({ atoms, side, pairing }: LooseEnds): Atom[] {
  const answered = new Map(
    side.atoms
      .filter((atom) => pairing.partners.has(atom))
      .map((atom) => [atom.start, conceptOf(atom)]),
  );
  return [...atoms].filter((atom) => {
    const { kind, optional } = atom.sense;
    if (conceptOf(atom) === 'done')
      return ['is', 'have', 'present'].includes(answered.get(atom.start) ?? '');
    if (kind === 'filler' || kind === 'negation' || GRAMMATICAL.includes(conceptOf(atom)))
      return false;

    return !optional || !answered.has(atom.start);
  });
}

/** Pairs that share only a sense which neither word usually has: "return" and "see". */
function farFetched({ source, partners, links }: Pairing): Finding[] {
  return source.atoms.flatMap((atom) => {
    const partner = partners.get(atom);
    if (!partner || !(carriesMeaning(atom) || carriesMeaning(partner))) return [];
    const isUsual = [atom, partner].some((word) => conceptOf(word) === links.get(atom));
    return isUsual ? [] : [finding('content_changed', [atom], [partner])];
  });
}

/** What may go with the middle word of three or with the last: "left knee pain", "pain of the left knee". */
const LOCATING = ['laterality', 'position', 'body', 'number', 'unit', 'duration', 'anchor'];

/** Words that touched and were parted by a comma, or regrouped: "sounds of positive bowel". */
function brokenPhrases({ source, partners }: Pairing): Finding[] {
  const touches = (atom: Atom | undefined): atom is Atom =>
    atom !== undefined && !atom.afterFiller && carriesMeaning(atom) && partners.has(atom);
  return source.atoms.flatMap((first, index) => {
    const [second, third] = source.atoms.slice(index + 1, index + 3);
    if (
      !carriesMeaning(first) ||
      first.sense.kind === 'sex' ||
      !partners.has(first) ||
      !touches(second)
    )
      return [];
    const [x, y] = [partners.get(first)!, partners.get(second)!];
    const isParted = x.segment !== y.segment && !first.sense.optional && !second.sense.optional;
    const z = touches(third) ? partners.get(third)! : undefined;
    const isRegrouped =
      z !== undefined &&
      z.start < x.start &&
      x.start < y.start &&
      !LOCATING.includes(first.sense.kind);
    return isParted || isRegrouped ? [finding('value_moved', [first, second], [x, y])] : [];
  });
}

/**
 * A writer may recast a sentence in other light words. A translator that went out and came back
 * with them has usually lost its way, so a round trip may change little besides equivalents.
 */
export function drift(before: LooseEnds, after: LooseEnds): Finding[] {
  // A translator that lost the subject fills its place with "it".
  const fillsSubject = [...after.atoms].filter((atom) => canMean(atom, 'neuter'));
  const [lost, gained] = [strayWords(before), [...strayWords(after), ...fillsSubject]];
  const isStating = (atom: Atom): boolean => STATING.includes(conceptOf(atom));
  // One such verb may stand for another. Only a sentence's first word can simply go: "Denies pain", "No pain".
  const inside = (atoms: Atom[], { side }: LooseEnds): number =>
    atoms.filter((atom) =>
      side.atoms.some((other) => other.sentence === atom.sentence && other.start < atom.start),
    ).length;
  const isBalanced =
    lost.length === gained.length || inside(lost, before) + inside(gained, after) === 0;
  const isSlight =
    lost.length <= 1 && gained.length <= 1 && isBalanced && [...lost, ...gained].every(isStating);
  return [
    ...(isSlight ? [] : [finding('content_changed', lost, gained)]),
    ...farFetched(before.pairing),
    ...brokenPhrases(before.pairing),
  ];
}
