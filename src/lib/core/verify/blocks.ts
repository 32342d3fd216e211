import { carriesMeaning, conceptOf, groupBy, type Atom } from './atoms.js';
import type { Reading } from './read.js';

/** Up to this many sentences are compared whole, so that they may merge or change their order. */
const MOST_SENTENCES_WHOLE = 6;
/** Sentences taken from each side, narrowest first. */
const MOVES = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 2],
  [1, 3],
  [3, 1],
];

function sentencesOf({ atoms }: Reading): Atom[][] {
  const words = atoms.filter((atom) => atom.sense.kind !== 'link' || conceptOf(atom) !== 'stop');
  return [...groupBy(words, (atom) => atom.sentence).values()];
}

const conceptsIn = (sentence: Atom[]): string[] => sentence.filter(carriesMeaning).map(conceptOf);

/** The share of their concepts that two runs of sentences have in common. */
function likeness(a: string[][], b: string[][]): number {
  const [first, second] = [new Set<string>(), new Set<string>()];
  for (const concepts of a) for (const concept of concepts) first.add(concept);
  for (const concepts of b) for (const concept of concepts) second.add(concept);
  let shared = 0;
  for (const concept of first) if (second.has(concept)) shared++;
  return first.size + second.size === 0 ? 1 : (2 * shared) / (first.size + second.size);
}

/** Cuts two long texts into runs of sentences that correspond, which keeps the work linear. */
export function alignedBlocks(source: Reading, candidate: Reading): [Reading, Reading][] {
  if (source.atoms.length === 0 || source.atoms.at(-1)!.sentence <= MOST_SENTENCES_WHOLE) {
    return [[source, candidate]];
  }
  const [first, second] = [sentencesOf(source), sentencesOf(candidate)];
  const [before, after] = [first.map(conceptsIn), second.map(conceptsIn)];
  const blocks: [Reading, Reading][] = [];
  let [i, j] = [0, 0];
  while (i < first.length || j < second.length) {
    let [taken, best] = [MOVES[0], -1];
    for (const [m, n] of MOVES) {
      // A wider block must be clearly better, since facts could move unseen inside it.
      const penalty = 0.08 * (m + n);
      if (1 - penalty <= best) break;
      const score = likeness(before.slice(i, i + m), after.slice(j, j + n)) - penalty;
      if (score > best) [taken, best] = [[m, n], score];
    }
    const isLast = i + taken[0] >= first.length || j + taken[1] >= second.length;
    const [nextI, nextJ] = isLast ? [first.length, second.length] : [i + taken[0], j + taken[1]];
    blocks.push([
      { ...source, atoms: first.slice(i, nextI).flat() },
      { ...candidate, atoms: second.slice(j, nextJ).flat() },
    ]);
    [i, j] = [nextI, nextJ];
  }
  return blocks;
}
