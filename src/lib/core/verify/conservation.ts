import { areOppositeConcepts } from '../languages/registry.js';
import type { ReasonCode } from '../reasons.js';
import {
  canMean,
  carriesMeaning,
  conceptOf,
  finding,
  groupBy,
  isInLongSentence,
  meaningfulSentenceOf,
  type Atom,
} from './atoms.js';
import { fit, neighbourhoodOf } from './neighbours.js';
import type { Pairing } from './pairing.js';
import { POLICIES } from './policy.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

/** How many everyday words may be replaced in one block of sentences. */
const MOST_REPLACEMENTS = 3;
/** Past this many loose ends the texts plainly differ, and looking for their pairs is wasted. */
const MOST_COMPARED = 40;
/** More loose light words than this show a sentence that was recast, not one with a word added. */
const RECAST = 2;
/** Missed even in a long sentence. */
const CRITICAL = ['drug', 'route', 'unit', 'number', 'uncertainty'];
const LOOP = 3;
/** What any rewording of terse notes into full sentences says again and again. */
const UNCOUNTED = [
  'is',
  'have',
  'present',
  'female',
  'male',
  'patient',
  'per',
  'day',
  '1',
  'times',
];
const SAME_PLACE = 0.2;
const LOOSE = ['everyday', 'activity', 'unknown'];
/** Two of these never say the same, however doubtful their words: "first" and "second". */
const DISTINCT = ['number', 'body', 'route'];
const VAGUE = ['verb', 'light', 'everyday'];

interface LooseEnds {
  side: Reading;
  atoms: Set<Atom>;
}

/** A unit of time beside "per" or "times" is part of a frequency. */
function reasonOf(atom: Atom, { atoms }: Reading): ReasonCode {
  const { kind } = atom.sense;
  if (kind === 'duration' || kind === 'number') {
    const index = atoms.indexOf(atom);
    const near =
      kind === 'number'
        ? atoms.slice(index + 1, index + 2)
        : atoms.slice(Math.max(0, index - 2), index);
    if (near.some((other) => canMean(other, 'per') || canMean(other, 'times')))
      return 'frequency_changed';
  }
  return POLICIES[kind].reason;
}

/** What loses or gains an "if" also changes how certain it is. */
function reasonsOf(atom: Atom, { side }: LooseEnds): ReasonCode[] {
  return conceptOf(atom) === 'if'
    ? ['uncertainty_changed', 'hypothetical_changed']
    : [reasonOf(atom, side)];
}

function areOpposites(a: Atom, b: Atom): boolean {
  return a.sense.concepts.some((own) =>
    b.sense.concepts.some(
      (other) => areOppositeConcepts(own, other) && !canMean(a, other) && !canMean(b, own),
    ),
  );
}

function standInSamePlace(a: Atom, b: Atom, pairing: Pairing): boolean {
  const around = (atom: Atom, { atoms }: Reading): Map<string, number> =>
    neighbourhoodOf(atoms, atoms.indexOf(atom), pairing);
  const [here, there] = [around(a, pairing.source), around(b, pairing.candidate)];
  return here.size === 0 || there.size === 0 || fit(here, there) >= SAME_PLACE;
}

function areOpposedAcross(a: Atom, b: Atom, sure: number, { source }: Pairing): boolean {
  if (sure === 2) return true;
  const areUsual = areOppositeConcepts(conceptOf(a), conceptOf(b));
  if (isInLongSentence(a, source.atoms)) return sure === 1 && areUsual;
  return (carriesMeaning(a) && carriesMeaning(b)) || (sure === 1 && areUsual);
}

/** One stands where the other stood, and says something else of the same kind. */
function contradicts(a: Atom, b: Atom, pairing: Pairing): boolean {
  const { kind } = a.sense;
  const isSure = ({ sense }: Atom): boolean =>
    !sense.optional &&
    (pairing.sameLanguage || !sense.guessed || ['drug', 'number', 'body'].includes(kind));
  const sure = Number(isSure(a)) + Number(isSure(b));
  if (areOpposites(a, b)) {
    const counts =
      kind === 'sex'
        ? sure > Number(!pairing.sameLanguage)
        : pairing.sameLanguage || areOpposedAcross(a, b, sure, pairing);
    return counts && standInSamePlace(a, b, pairing);
  }
  if (kind !== b.sense.kind || a.sense.concepts.some((concept) => canMean(b, concept)))
    return false;
  if (pairing.sameLanguage ? LOOSE.includes(kind) : POLICIES[kind].across === 'nothing')
    return false;
  const counts = sure === 2 || (pairing.sameLanguage && DISTINCT.includes(kind));
  return counts && standInSamePlace(a, b, pairing);
}

function takeContradictions(before: LooseEnds, after: LooseEnds, pairing: Pairing): Finding[] {
  const findings: Finding[] = [];
  const candidates = [...after.atoms].slice(0, MOST_COMPARED);
  for (const a of [...before.atoms].slice(0, MOST_COMPARED)) {
    const b = candidates.find((b) => after.atoms.has(b) && contradicts(a, b, pairing));
    if (!b) continue;
    const named = carriesMeaning(a) ? reasonOf(a, before.side) : reasonOf(b, after.side);
    findings.push(finding(named, [a], [b]));
    before.atoms.delete(a);
    after.atoms.delete(b);
  }
  return findings;
}

/** An everyday word or an activity may be replaced by a light word in its place. */
function takeReplacements(before: LooseEnds, after: LooseEnds, pairing: Pairing): void {
  const isReplaceable = ({ sense }: Atom): boolean =>
    (sense.kind === 'everyday' || sense.kind === 'activity') && !sense.optional;
  const isVague = ({ sense }: Atom): boolean => VAGUE.includes(sense.kind);
  let left = MOST_REPLACEMENTS;
  for (const [own, other] of [
    [before, after],
    [after, before],
  ]) {
    const vague = [...other.atoms]
      .filter((b) => isVague(b) && b.sense.optional)
      .slice(0, MOST_COMPARED);
    for (const atom of [...own.atoms].filter(isReplaceable).slice(0, left)) {
      const replacement = vague.find(
        (b) =>
          other.atoms.has(b) &&
          !areOpposites(atom, b) &&
          (own === before
            ? standInSamePlace(atom, b, pairing)
            : standInSamePlace(b, atom, pairing)),
      );
      if (!replacement) continue;
      own.atoms.delete(atom);
      other.atoms.delete(replacement);
      left--;
    }
  }
  // Recasting a sentence ("was paged", "a page was sent") may take one everyday word more or fewer.
  const spare = [...before.atoms, ...after.atoms].filter(isVague);
  const extra = spare.find(({ sense }) => sense.kind === 'everyday' && !sense.optional);
  if (extra && left > 0 && spare.length > RECAST)
    [before, after].forEach(({ atoms }) => atoms.delete(extra));
}

/** Across languages: whether the sentences that answer for an atom's own leave no room for it. */
function hasNoPlace(atom: Atom, own: LooseEnds, other: LooseEnds, pairing: Pairing): boolean {
  const sentence = meaningfulSentenceOf(atom, own.side.atoms);
  const isLong = isInLongSentence(atom, own.side.atoms);
  const aligned = new Set(sentence.flatMap((near) => pairing.partners.get(near)?.sentence ?? []));
  const isUnexplained = (loose: Atom): boolean =>
    !loose.sense.optional &&
    !pairing.links.has(loose) &&
    !['sex', 'everyday', 'negation'].includes(loose.sense.kind);
  const room = [...other.atoms].filter(
    (far) => isUnexplained(far) && (aligned.size === 0 || aligned.has(far.sentence)),
  );
  if (isLong && !CRITICAL.includes(atom.sense.kind)) return false;
  // One word that we cannot link on each side is most likely one thing.
  const rivals = sentence.filter(
    (near) => near !== atom && own.atoms.has(near) && isUnexplained(near),
  );
  const isContent = atom.sense.kind === 'finding' || atom.sense.kind === 'body';
  return room.length <= (isLong || isContent ? 0 : Math.min(rivals.length, 2));
}

/** Whether an atom that nothing answers for refuses the pair. */
function isMissed(atom: Atom, own: LooseEnds, other: LooseEnds, pairing: Pairing): boolean {
  const { optional, guessed, kind } = atom.sense;
  const { counted, across } = POLICIES[kind];
  const isRepeat = pairing.links.has(atom);
  if (optional || kind === 'negation') return false;
  if (pairing.sameLanguage) return counted || !isRepeat;
  if (guessed || (isRepeat && (across !== 'missing' || !counted))) return false;
  // A number in words may be part of a word in the other language: "two-week", "quinzaine".
  const isNumberWord =
    kind === 'number' && !/\p{Nd}/u.test(own.side.text.slice(atom.start, atom.end));
  if (across === 'missing' && !isNumberWord) return true;
  return (across === 'missing-if-read' || isNumberWord) && hasNoPlace(atom, own, other, pairing);
}

/** Across languages: a statement of which the other side has nothing. */
function lostStatements({ side, atoms }: LooseEnds, pairing: Pairing): Atom[][] {
  const clauses = new Map<number, { known: Atom[]; linked: number }>();
  for (const atom of side.atoms) {
    const { kind, optional } = atom.sense;
    if (optional || ['unknown', 'letter', 'everyday', 'sex', 'negation'].includes(kind)) continue;
    const clause = clauses.get(atom.sentence) ?? { known: [], linked: 0 };
    clauses.set(atom.sentence, clause);
    if (pairing.partners.has(atom)) clause.linked++;
    else if (atoms.has(atom)) clause.known.push(atom);
  }
  const count = (reading: Reading): number =>
    new Set(reading.atoms.map((atom) => (atom.sense.kind === 'link' ? 0 : atom.sentence))).size;
  const other = side === pairing.source ? pairing.candidate : pairing.source;
  const least = count(side) > count(other) ? 1 : 3;
  return [...clauses.values()]
    .filter(({ known, linked }) => linked === 0 && known.length >= least)
    .map(({ known }) => known);
}

/** A translator that loops repeats words which, one at a time, would pass. */
function repetitions({ atoms }: LooseEnds): Finding[] {
  const countable = [...atoms].filter(
    (atom) => !UNCOUNTED.includes(conceptOf(atom)) && atom.sense.kind !== 'filler',
  );
  return [...groupBy(countable, conceptOf).values()]
    .filter((repeated) => repeated.length >= LOOP)
    .map((repeated) => finding('content_changed', [], repeated));
}

/** Everything that one side says, the other says too. `settled` atoms are accounted for. */
export function compareContent(pairing: Pairing, settled: ReadonlySet<Atom>): Finding[] {
  const [before, after] = [pairing.source, pairing.candidate].map((side) => ({
    side,
    atoms: new Set(pairing.unpaired(side).filter((atom) => !settled.has(atom))),
  }));
  const findings = takeContradictions(before, after, pairing);
  if (pairing.sameLanguage) {
    findings.push(...repetitions(after));
    takeReplacements(before, after, pairing);
  } else {
    findings.push(
      ...lostStatements(before, pairing).map((atoms) => finding('content_changed', atoms, [])),
      ...lostStatements(after, pairing).map((atoms) => finding('content_changed', [], atoms)),
    );
  }
  const missed = (own: LooseEnds, other: LooseEnds): Atom[] =>
    [...own.atoms].filter((atom) => isMissed(atom, own, other, pairing)).slice(0, MOST_COMPARED);
  return [
    ...findings,
    ...missed(before, after).flatMap((atom) =>
      reasonsOf(atom, before).map((reason) => finding(reason, [atom], [])),
    ),
    ...missed(after, before).flatMap((atom) =>
      reasonsOf(atom, after).map((reason) => finding(reason, [], [atom])),
    ),
  ];
}
