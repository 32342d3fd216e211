import { skeletonOf } from '../languages/spelling.js';
import { fold } from '../text/fold.js';
import { canMean, carriesMeaning, finding, groupBy, isInLongSentence, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import { reasonFor } from './policy.js';
import type { Reading } from './read.js';
import { negationsOf, Reach, reachOf, type Negation } from './scope.js';
import type { Finding } from './verdict.js';

const CLINICAL = ['finding', 'body', 'drug', 'anchor'];

const isSubject = ({ sense }: Atom): boolean =>
  sense.optional ? sense.kind === 'care' || CLINICAL.includes(sense.kind) : sense.kind !== 'sex';

/** "No longer" is a negation or a stop, and "stopped" answers for it as the latter. */
function isSaidOtherwise(cue: Atom, { atoms }: Reading, { partners }: Pairing): boolean {
  const before = atoms[atoms.indexOf(cue) - 1];
  if (before?.start !== cue.start || !before.sense.optional || !carriesMeaning(before))
    return false;
  return !canMean(before, 'possible') && partners.get(before)?.sense.optional === false;
}

/** One text's negations, seen through the concepts that it shares with the other text. */
class Negations {
  readonly all: Negation[];
  readonly unpaired: Set<Negation>;
  private readonly reach: Map<Atom, Reach>;
  private readonly mentions: Map<string, Atom[]>;
  private readonly governed = new Map<Negation, string[]>();
  private readonly negatedSegments: Set<number>;

  constructor(
    readonly reading: Reading,
    private readonly pairing: Pairing,
  ) {
    this.all = negationsOf(reading).filter(({ cue }) => !isSaidOtherwise(cue, reading, pairing));
    this.unpaired = new Set(this.all);
    this.reach = reachOf(this.all);
    this.negatedSegments = new Set(this.all.map(({ cue }) => cue.segment));
    this.mentions = groupBy(reading.atoms, (atom) => pairing.links.get(atom));
  }

  /** The concepts that it governs and that the other text has too, nearest first. */
  linksOf(negation: Negation): string[] {
    if (!this.governed.has(negation)) this.governed.set(negation, this.linksIn(negation.items));
    return this.governed.get(negation)!;
  }

  linksIn(items: Negation['items']): string[] {
    const { links, partners } = this.pairing;
    return items
      .flatMap(({ atoms }) => atoms)
      .filter((atom) => !atom.sense.optional || partners.get(atom)?.sense.optional === false)
      .flatMap((atom) => links.get(atom) ?? []);
  }

  /** How surely the most clearly negated mention of a concept is negated. */
  reachOn(link: string): Reach {
    const mentions = this.mentions.get(link) ?? [];
    return mentions.reduce((most, atom) => Math.max(most, this.reach.get(atom) ?? 0), Reach.None);
  }

  /** Mentioned, and nowhere near a negation. */
  affirms(link: string): boolean {
    const mentions = this.mentions.get(link) ?? [];
    const isClear = (atom: Atom): boolean => !this.negatedSegments.has(atom.segment);
    return mentions.length > 0 && this.reachOn(link) === Reach.None && mentions.every(isClear);
  }

  /** The atoms that are surely negated here and not at all in `other`. */
  negatedOnlyHere(other: Negations): Atom[] {
    return [...this.reach]
      .filter(([atom, reach]) => {
        const link = this.pairing.links.get(atom);
        if (link === undefined || !isSubject(atom) || reach < Reach.List) return false;
        const isVague = !this.pairing.sameLanguage && !CLINICAL.includes(atom.sense.kind);
        if (isVague && isInLongSentence(atom, this.reading.atoms)) return false;
        return other.mentions.has(link) && other.reachOn(link) === Reach.None;
      })
      .map(([atom]) => atom);
  }

  /** The first finding of each item that a cue surely governs. */
  heads(): Atom[] {
    return this.all
      .filter(({ cue, bound }) => !cue.sense.optional && !bound)
      .flatMap(({ items }) =>
        items.filter(({ reach }) => reach >= (items.length > 2 ? Reach.List : Reach.Sure)),
      )
      .flatMap(({ atoms }) => atoms.find(carriesMeaning) ?? [])
      .filter(({ sense }) => ['finding', 'anchor', 'drug'].includes(sense.kind));
  }
}

function pairUp(
  source: Negations,
  candidate: Negations,
  fits: (a: Negation, b: Negation) => boolean,
): void {
  for (const a of source.unpaired) {
    const b = [...candidate.unpaired].find((b) => fits(a, b));
    if (!b) continue;
    source.unpaired.delete(a);
    candidate.unpaired.delete(b);
  }
}

function pairNegations(source: Negations, candidate: Negations): void {
  const doubts = (a: Negation, b: Negation): number =>
    Number(a.cue.sense.optional) + Number(b.cue.sense.optional);
  const startAlike = (a: Negation, b: Negation): boolean =>
    source.linksOf(a).length > 0 && source.linksOf(a)[0] === candidate.linksOf(b)[0];
  const overlap = (a: Negation, b: Negation): boolean =>
    source.linksOf(a).some((link) => candidate.linksOf(b).includes(link));
  // A negation inside a word is about that word alone, so it cannot stand in for any other.
  const areLoose = (a: Negation, b: Negation): boolean =>
    (!a.bound || source.linksOf(a).length === 0) && (!b.bound || candidate.linksOf(b).length === 0);
  const areAboutNothingShared = (a: Negation, b: Negation): boolean =>
    source.linksOf(a).length + candidate.linksOf(b).length === 0;

  for (const fits of [startAlike, overlap])
    pairUp(source, candidate, (a, b) => doubts(a, b) === 0 && fits(a, b));
  for (const fits of [startAlike, overlap])
    pairUp(source, candidate, (a, b) => doubts(a, b) === 1 && fits(a, b));
  pairUp(source, candidate, (a, b) => doubts(a, b) === 0 && areLoose(a, b));
  pairUp(
    source,
    candidate,
    (a, b) => doubts(a, b) === 1 && !a.bound && !b.bound && areAboutNothingShared(a, b),
  );
}

/** A negation inside a word (`undetectable`) that the other side need not repeat. */
function isExcusedInWord(
  { cue, items }: Negation,
  own: Negations,
  other: Negations,
  pairing: Pairing,
): boolean {
  const hosts = items[0].atoms;
  const partners = hosts.flatMap((host) => pairing.partners.get(host) ?? []);
  if (pairing.sameLanguage) {
    // A word that has no counterpart is refused as a whole.
    return hosts.some(
      (host) =>
        !host.sense.optional &&
        !pairing.links.has(host) &&
        !['everyday', 'activity'].includes(host.sense.kind),
    );
  }
  const opening = (atom: Atom, { reading }: Negations): string =>
    skeletonOf(fold(reading.text.slice(atom.start, atom.end))).slice(0, 4);
  return (
    partners.length === 0 ||
    partners.some((partner) => opening(partner, other) === opening(cue, own))
  );
}

/** Whether a negation with no counterpart says nothing that the other text does not. */
function isExcused(
  negation: Negation,
  own: Negations,
  other: Negations,
  pairing: Pairing,
): boolean {
  const { cue, bound, items } = negation;
  // A word that can also mean "refuses" or "negative" may have been answered in that sense.
  if (cue.sense.optional || pairing.partners.get(cue)?.sense.optional === false) return true;
  if (bound && isExcusedInWord(negation, own, other, pairing)) return true;
  if (!bound && cue.sense.guessed && !pairing.sameLanguage) return true;

  const { atoms } = own.reading;
  // In a long sentence, "not known" may have become one word that the pack lacks.
  const topic = items[0].atoms.find(carriesMeaning);
  const isAbsorbed = !topic || (!pairing.links.has(topic) && !CLINICAL.includes(topic.sense.kind));
  if (!pairing.sameLanguage && isAbsorbed && isInLongSentence(cue, atoms)) {
    if (pairing.unpaired(other.reading).some(({ sense }) => sense.kind === 'unknown')) return true;
  }

  // "No fever and no cough" is answered by "no fever or cough".
  const [link] = own.linksIn(items.slice(0, 1));
  const continued = other.all.flatMap(({ items }) => items.slice(1));
  return (
    link !== undefined &&
    continued.some(
      ({ atoms, reach }) =>
        reach >= Reach.List && atoms.some((atom) => pairing.links.get(atom) === link),
    )
  );
}

/** The same negations on both sides, each about the same things. */
export function compareNegations(pairing: Pairing): Finding[] {
  const source = new Negations(pairing.source, pairing);
  const candidate = new Negations(pairing.candidate, pairing);
  if (source.all.length + candidate.all.length === 0) return [];

  pairNegations(source, candidate);

  const findings: Finding[] = [];
  for (const [own, other] of [
    [source, candidate],
    [candidate, source],
  ]) {
    const report = (reason: Finding['reason'], here: Atom[], there: Atom[] = []): void => {
      findings.push(own === source ? finding(reason, here, there) : finding(reason, there, here));
    };
    for (const negation of own.unpaired) {
      if (isExcused(negation, own, other, pairing)) continue;
      const host = negation.bound ? negation.items[0].atoms[0] : negation.cue;
      const isOwnAxis = host.sense.kind === 'comparator' || canMean(host, 'negative');
      report(isOwnAxis ? reasonFor(host.sense.kind) : 'negation_changed', [negation.cue]);
    }
    for (const head of own.heads()) {
      const partner = pairing.partners.get(head);
      if (partner && other.affirms(pairing.links.get(head)!)) {
        report('negation_changed', [head], [partner]);
      }
    }
  }

  const [lost, gained] = [source.negatedOnlyHere(candidate), candidate.negatedOnlyHere(source)];
  if (lost.length > 0 && gained.length > 0)
    findings.push(finding('negation_changed', lost, gained));
  return findings;
}
