import { canMean, conceptOf, finding, isInLongSentence, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';
import { stepOf, walk } from './walk.js';

interface Sequence {
  cue: Atom;
  isThen: boolean;
  earlier: Set<string>;
  later: Set<string>;
}

/** What each "before", "after" and "then" puts earlier and later. */
function sequencesOf({ atoms }: Reading, pairing: Pairing): Sequence[] {
  const linksOf = (found: Atom[]): Set<string> =>
    new Set(
      found
        .filter(({ sense }) => !sense.optional && sense.kind !== 'sex' && sense.kind !== 'order')
        .flatMap((atom) => pairing.links.get(atom) ?? []),
    );
  return atoms.flatMap((cue, index): Sequence[] => {
    const concept = cue.sense.optional && canMean(cue, 'then') ? 'then' : conceptOf(cue);
    const isCue =
      concept === 'then' || (!cue.sense.optional && ['before', 'after'].includes(concept));
    if (!isCue) return [];
    const inSentence = (atom: Atom): boolean => atom.sentence === cue.sentence;
    if (concept === 'then') {
      const opensSentence = walk(atoms, index, -1, inSentence).length === 0;
      const earlier = walk(
        atoms,
        index,
        -1,
        (atom) => atom.sentence >= cue.sentence - Number(opensSentence),
      );
      return [
        {
          cue,
          isThen: true,
          earlier: linksOf(earlier),
          later: linksOf(walk(atoms, index, 1, inSentence)),
        },
      ];
    }
    const isWordPart = atoms[index + 1]?.start === cue.start;
    const step = isWordPart ? 1 : stepOf(cue);
    // Where no comma closes the phrase, only its first words surely belong to it.
    const object = walk(atoms, index, step, (atom) =>
      isWordPart ? atom.start === cue.start : atom.segment === cue.segment,
    );
    const rest = [-1, 1].flatMap((way) => walk(atoms, index, way, inSentence));
    const [named, other] = [
      linksOf(object.slice(0, 2)),
      linksOf(rest.filter((atom) => !object.includes(atom))),
    ];
    const [earlier, later] = concept === 'after' ? [named, other] : [other, named];
    return [{ cue, isThen: false, earlier, later }];
  });
}

const share = (a: Set<string>, b: Set<string>, not: Set<string>): boolean =>
  [...a].some((link) => b.has(link) && !not.has(link));

/** Events keep their order. Also gives the cues that say the same order in another way. */
export function compareSequences(pairing: Pairing): { findings: Finding[]; settled: Set<Atom> } {
  const findings: Finding[] = [];
  const settled = new Set<Atom>();
  const candidates = sequencesOf(pairing.candidate, pairing);
  for (const a of sequencesOf(pairing.source, pairing)) {
    const agrees = (b: Sequence): boolean =>
      share(a.earlier, b.earlier, b.later) && share(a.later, b.later, b.earlier);
    const reverses = (b: Sequence): boolean =>
      share(a.earlier, b.later, b.earlier) && share(a.later, b.earlier, b.later);
    const same = candidates.find((b) => agrees(b) && !reverses(b));
    const reversed = candidates.find((b) => reverses(b) && !agrees(b));
    // "Take it before food" and "take it after food" agree on everything but the named event.
    if (same && (a.isThen || same.isThen)) settled.add(a.cue).add(same.cue);
    else if (
      !same &&
      reversed &&
      (pairing.sameLanguage || !isInLongSentence(a.cue, pairing.source.atoms))
    )
      findings.push(finding('order_changed', [a.cue], [reversed.cue]));
  }
  return { findings, settled };
}
