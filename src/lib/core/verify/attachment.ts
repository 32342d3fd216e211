import { finding, groupBy, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

const holdsFast = (atom: Atom | undefined): atom is Atom =>
  atom !== undefined &&
  !atom.sense.optional &&
  !['negation', 'sex', 'everyday'].includes(atom.sense.kind);

/** One text's words by the phrases that they stand in. */
class Phrases {
  private readonly segments: Map<number, Atom[]>;
  readonly mentions: Map<string, Atom[]>;
  private readonly indexOf: Map<Atom, number>;

  constructor(
    private readonly side: Reading,
    private readonly pairing: Pairing,
  ) {
    this.segments = groupBy(side.atoms, (atom) => atom.segment);
    this.mentions = groupBy(side.atoms, (atom) => pairing.links.get(atom));
    this.indexOf = new Map(side.atoms.map((atom, index) => [atom, index]));
  }

  /** The words that touch an atom here and are not even in the phrase of its counterpart. */
  partedFrom(atom: Atom, other: Phrases): Atom[] {
    const index = this.indexOf.get(atom)!;
    const [before, after] = [this.side.atoms[index - 1], this.side.atoms[index + 1]];
    const touching = [
      ...(atom.afterFiller ? [] : [before]),
      ...(after?.afterFiller ? [] : [after]),
    ];
    const there = other.segments.get(this.pairing.partners.get(atom)!.segment)!;
    return touching.filter(holdsFast).filter((near) => {
      const link = this.pairing.links.get(near);
      return link !== undefined && !there.some((far) => this.pairing.links.get(far) === link);
    });
  }
}

/** No word has left its phrase for another: "radial pulses and good refill", "radial and good pulses". */
export function compareAttachments(pairing: Pairing): Finding[] {
  const { source, candidate, partners, links, sameLanguage } = pairing;
  if (!sameLanguage) return [];
  const [before, after] = [new Phrases(source, pairing), new Phrases(candidate, pairing)];
  return source.atoms.filter(holdsFast).flatMap((atom) => {
    const partner = partners.get(atom);
    const link = links.get(atom)!;
    // Which of two equal words is which cannot be told.
    if (!partner || before.mentions.get(link)!.length + after.mentions.get(link)!.length > 2)
      return [];
    const left = before.partedFrom(atom, after);
    const joined = left.length > 0 ? after.partedFrom(partner, before) : [];
    return joined.length > 0 ? [finding('value_moved', [atom, ...left], [partner, ...joined])] : [];
  });
}
