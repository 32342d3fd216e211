import type { Token } from '../text/tokens.js';
import { canMean } from './atoms.js';
import { read, type Reading, type Words } from './read.js';
import type { Passage } from './verdict.js';

export function negationsIn({ atoms }: Reading): number {
  return atoms.filter((atom) => !atom.sense.optional && canMean(atom, 'no')).length;
}

function endsSentence(tokens: readonly Token[], at: number): boolean {
  const { key, end } = tokens[at];
  return at + 1 === tokens.length || key === '。' || (key === '.' && tokens[at + 1].start > end);
}

/** `negationsIn` the reading of a passage, of which only the sentences that may negate are read. */
export function countNegations(
  passage: Passage,
  { pack, tokens }: Words,
  original?: Words,
): number {
  const kept: Token[] = [];
  let [start, mayNegate] = [0, false];
  for (let at = 0; at < tokens.length; at++) {
    mayNegate ||= pack.mayNegate(tokens, at) || original?.pack.mayNegate(tokens, at) === true;
    if (!endsSentence(tokens, at)) continue;
    for (; mayNegate && start <= at; start++) kept.push(tokens[start]);
    [start, mayNegate] = [at + 1, false];
  }
  return kept.length === 0 ? 0 : negationsIn(read({ ...passage, tokens: kept }, pack, original));
}
