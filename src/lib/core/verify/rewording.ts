import { conceptOf, groupBy, type Atom } from './atoms.js';
import { areOpposites, MOST_COMPARED, type LooseEnds } from './loose-ends.js';
import { POLICIES } from './policy.js';
import type { Finding } from './verdict.js';

/** How many everyday words may be replaced in one block of sentences. */
const MOST_REPLACEMENTS = 3;
/** More loose light words than this show a sentence that was recast, not one with a word added. */
const RECAST = 2;
const LOOP = 3;
/** What any rewording of terse notes into full sentences says again and again. */
const UNCOUNTED = 'is have present female male patient per day 1 times'.split(' ');

const isVague = ({ sense }: Atom): boolean => ['verb', 'light', 'everyday'].includes(sense.kind);
const isReplaceable = ({ sense }: Atom): boolean =>
  (sense.kind === 'everyday' || sense.kind === 'activity') && !sense.optional;

/** An everyday word or an activity may be replaced by a light word in its place. Gives how many were. */
function takeReplacements(own: LooseEnds, other: LooseEnds, most: number): number {
  const light = [...other.atoms]
    .filter((b) => isVague(b) && b.sense.optional)
    .slice(0, MOST_COMPARED);
  let taken = 0;
  for (const atom of [...own.atoms].filter(isReplaceable).slice(0, most)) {
    const replacement = light.find(
      (b) => other.atoms.has(b) && !areOpposites(atom, b) && own.sharesPlace(atom, other, b),
    );
    if (!replacement) continue;
    own.atoms.delete(atom);
    other.atoms.delete(replacement);
    taken++;
  }
  return taken;
}

/** Recasting a sentence ("was paged", "a page was sent") may take one everyday word more or fewer. */
function takeRecasting(before: LooseEnds, after: LooseEnds): void {
  const spare = [...before.atoms, ...after.atoms].filter(isVague);
  const extra = spare.find(({ sense }) => sense.kind === 'everyday' && !sense.optional);
  if (extra && spare.length > RECAST && !before.atoms.delete(extra)) after.atoms.delete(extra);
}

/** A translator that loops repeats words which, one at a time, would pass. */
function repetitions(after: LooseEnds): Finding[] {
  const countable = [...after.atoms].filter(
    (atom) => !UNCOUNTED.includes(conceptOf(atom)) && atom.sense.kind !== 'filler',
  );
  return [...groupBy(countable, conceptOf).values()]
    .filter((repeated) => repeated.length >= LOOP)
    .map((repeated) => after.unanswered('content_changed', repeated));
}

function missingFrom(ends: LooseEnds): Finding[] {
  const isMissed = (atom: Atom): boolean => {
    const { optional, kind } = atom.sense;
    if (optional || kind === 'negation') return false;
    return POLICIES[kind].counted || !ends.pairing.links.has(atom);
  };
  return [...ends.atoms]
    .filter(isMissed)
    .slice(0, MOST_COMPARED)
    .flatMap((atom) => ends.missing(atom));
}

/** In one language, everything that one side says must be accounted for on the other. */
export function gapsInRewording(before: LooseEnds, after: LooseEnds): Finding[] {
  const repeated = repetitions(after);
  let left = MOST_REPLACEMENTS;
  left -= takeReplacements(before, after, left);
  left -= takeReplacements(after, before, left);
  if (left > 0) takeRecasting(before, after);
  return [...repeated, ...missingFrom(before), ...missingFrom(after)];
}
