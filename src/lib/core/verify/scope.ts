import type { Side } from '../languages/concepts.js';
import type { Reading } from './read.js';
import { canMean, carriesMeaning, conceptOf, isSeparator, type Atom } from './atoms.js';

/** How surely a negation reaches an atom. */
export const enum Reach {
  None,
  /** After a bare comma: "no fever, cough" can be read both ways. */
  Comma,
  /** In a list closed by "and". */
  List,
  /** In the cue's own segment, or in a list closed by "or". */
  Sure,
}

export interface Negation {
  cue: Atom;
  /** Part of a word (`afebrile`), which is all that it governs. */
  bound: boolean;
  /** What it governs, nearest first, one array for each item of a list. */
  items: { atoms: Atom[]; reach: Reach }[];
}

const FARTHEST = 120;

const isCue = (atom: Atom): boolean => canMean(atom, 'no');
const isTopic = (atom: Atom): boolean => carriesMeaning(atom) && atom.sense.kind !== 'sex';
const isVerb = (atom: Atom): boolean => ['verb', 'activity', 'action'].includes(atom.sense.kind);

/** The segments on one side of a cue, up to the end of its clause or the next negation. */
function segmentsFrom(
  atoms: readonly Atom[],
  index: number,
  step: 1 | -1,
): { joiner: string; atoms: Atom[] }[] {
  const cue = atoms[index];
  const segments = [{ joiner: '', atoms: [] as Atom[] }];
  for (let at = index + step; Math.abs(at - index) < FARTHEST; at += step) {
    const atom = atoms[at];
    const current = segments.at(-1)!;
    if (atom?.clause !== cue.clause) break;
    // A colon after what it governs ends a heading, and "positive for" turns the list around.
    const endsScope =
      conceptOf(atom) === 'colon' ||
      (step > 0 &&
        segments.length > 1 &&
        canMean(atom, 'positive') &&
        atom.sense.kind === 'direction');
    if (endsScope && (segments.length > 1 || current.atoms.some(isTopic))) break;
    if (isCue(atom) && !atom.sense.optional && segments.length > 1) {
      segments.pop();
      break;
    }
    // A cue that only echoes this one ("sin fiebre ni tos") goes on to the next item.
    if (
      isCue(atom) &&
      atom.sense.kind === 'negation' &&
      atom.sense.optional &&
      atoms[at + 1]?.start !== atom.start &&
      current.atoms.some(isTopic)
    )
      segments.push({ joiner: 'or', atoms: [] });
    else if (!isSeparator(atom)) current.atoms.push(atom);
    else if (current.atoms.length > 0 || segments.length === 1) {
      segments.push({ joiner: conceptOf(atom), atoms: [] });
    } else if (conceptOf(atom) !== 'comma') current.joiner = conceptOf(atom);
  }
  return segments;
}

function itemsFrom(atoms: readonly Atom[], index: number, step: 1 | -1): Negation['items'] {
  const segments = segmentsFrom(atoms, index, step);
  // A verb starts a new statement, unless it ends the list: "no fever or cough is reported".
  const statement = segments.findIndex(
    ({ joiner, atoms }, at) =>
      at > 0 && joiner !== 'or' && joiner !== 'series' && atoms.some(isVerb),
  );
  const list = statement < 0 ? segments : segments.slice(0, statement);
  let closing = Reach.Comma;
  return list
    .reverse()
    .map(({ joiner, atoms }) => {
      if (joiner === 'or' || joiner === 'series' || joiner === '') closing = Reach.Sure;
      else if (joiner === 'and' && closing === Reach.Comma) closing = Reach.List;
      return {
        atoms: atoms.filter((atom) => atom.sense.kind !== 'link' && !isCue(atom)),
        reach: closing,
      };
    })
    .reverse();
}

function negationAt(atoms: readonly Atom[], index: number, usualSide: Side): Negation {
  const cue = atoms[index];
  let end = index + 1;
  while (atoms[end]?.start === cue.start) end++;
  if (end > index + 1) {
    return { cue, bound: true, items: [{ atoms: atoms.slice(index + 1, end), reach: Reach.Sure }] };
  }
  const step = (cue.side === 'both' ? usualSide : cue.side) === 'left' ? -1 : 1;
  const [usual, other] = [
    itemsFrom(atoms, index, step),
    itemsFrom(atoms, index, step > 0 ? -1 : 1),
  ];
  // With nothing on its usual side, it is about the other: "a fracture was not seen".
  const turns = !usual[0].atoms.some(isTopic) && other[0].atoms.some(isTopic);
  const [items, behind] = turns ? [other, usual] : [usual, other];
  if (turns || cue.side === 'both') items[0].atoms.push(...behind[0].atoms);
  return { cue, bound: false, items };
}

/** Every negation of a text, with what it governs. */
export function negationsOf({ atoms, pack }: Reading): Negation[] {
  return atoms.flatMap((atom, index) =>
    isCue(atom) ? [negationAt(atoms, index, pack.grammar.scope)] : [],
  );
}

/** How surely each atom is negated, by the cues that certainly are negations. */
export function reachOf(negations: readonly Negation[]): Map<Atom, Reach> {
  const reached = new Map<Atom, Reach>();
  for (const { cue, items } of negations) {
    if (cue.sense.optional) continue;
    for (const { atoms, reach } of items) {
      for (const atom of atoms) reached.set(atom, Math.max(reach, reached.get(atom) ?? Reach.None));
    }
  }
  return reached;
}
