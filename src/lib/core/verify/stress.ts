import type { Range } from '../text/range.js';
import type { Atom } from './atoms.js';

/** Inside a label, an everyday word is as fixed as a clinical one. */
export function stressLabelled(atoms: Atom[], labelled: readonly Range[]): void {
  let next = 0;
  for (const atom of atoms) {
    while (next < labelled.length && labelled[next].end <= atom.start) next++;
    const isLoose = atom.sense.kind === 'everyday' || atom.sense.kind === 'activity';
    if (isLoose && labelled[next]?.start < atom.end) atom.sense = { ...atom.sense, kind: 'word' };
  }
}

/** Before a number, "over" and "under" compare; before a time they may not: "over 30 minutes". */
export function stressComparators(atoms: Atom[]): void {
  atoms.forEach((atom, index) => {
    const number = atoms[index + 1];
    if (!atom.sense.optional || number?.sense.kind !== 'number' || number.sense.optional) return;
    const usual = atom.sense.concepts.find((concept) => concept === 'more' || concept === 'less');
    if (!usual || number.afterFiller || atom.side === 'left') return;
    const concepts = [usual, ...atom.sense.concepts];
    const optional = atoms[index + 2]?.sense.kind === 'duration';
    atom.sense = { ...atom.sense, kind: 'comparator', concepts, optional };
  });
}
