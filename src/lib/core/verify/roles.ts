import { conceptOf, finding, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';
import { stepOf, walk } from './walk.js';

const ROLES = ['from', 'to', 'by'];
const VALUES = ['number', 'drug', 'mask', 'anchor', 'route'];
const ROLE_BEARERS = [...VALUES, 'care', 'body', 'severity', 'unknown'];

/** What stands after "from", "to" or "by", by role and shared concept. */
function bearersOf({ atoms }: Reading, role: string, pairing: Pairing): Map<string, Atom> {
  const bearers = new Map<string, Atom>();
  atoms.forEach((marker, index) => {
    if (marker.sense.kind !== 'link' || conceptOf(marker) !== role) return;
    const [bearer] = walk(atoms, index, stepOf(marker), (atom) => atom.sense.kind !== 'link');
    const link = bearer && pairing.links.get(bearer);
    const kinds = pairing.sameLanguage ? ROLE_BEARERS : VALUES;
    if (link !== undefined && kinds.includes(bearer.sense.kind)) bearers.set(link, bearer);
  });
  return bearers;
}

interface Bearers {
  before: Map<string, Atom>;
  after: Map<string, Atom>;
}

const only = (own: Map<string, Atom>, other: Map<string, Atom>): Atom[] =>
  [...own].filter(([link]) => !other.has(link)).map(([, atom]) => atom);

/** "From 10 to 20" is not "from 20 to 10", and "A seen by B" is not "B seen by A". */
function tradedRoles({ before, after }: Bearers, { partners }: Pairing): Finding[] {
  const gained = only(after, before);
  return only(before, after).flatMap((lost) => {
    const successor = gained.find(
      (atom) =>
        atom.sense.kind === lost.sense.kind &&
        partners.get(atom)?.segment === lost.segment &&
        partners.get(lost)?.segment === atom.segment,
    );
    return successor ? [finding('value_moved', [lost], [successor])] : [];
  });
}

/** "Raise it by 5 mg" is not "raise it to 5 mg". */
function changedRole(from: Bearers, to: Bearers, { links }: Pairing): Finding[] {
  return only(from.before, from.after).flatMap((lost) => {
    const arrived = only(to.after, to.before).find((atom) => links.get(atom) === links.get(lost));
    return arrived && lost.sense.kind === 'number'
      ? [finding('value_moved', [lost], [arrived])]
      : [];
  });
}

export function compareRoles(pairing: Pairing): Finding[] {
  const [from, to, by] = ROLES.map((role) => ({
    before: bearersOf(pairing.source, role, pairing),
    after: bearersOf(pairing.candidate, role, pairing),
  }));
  const changes = pairing.sameLanguage
    ? [
        [by, to],
        [to, by],
        [from, to],
        [to, from],
      ]
    : [];
  return [
    ...[from, to, by].flatMap((bearers) => tradedRoles(bearers, pairing)),
    ...changes.flatMap(([old, now]) => changedRole(old, now, pairing)),
  ];
}
