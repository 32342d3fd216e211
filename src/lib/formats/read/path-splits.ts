import { isHeldOutSplit } from '../../core/heldout/names.js';

const TRAIN = /train(?:ing)?/gi;
const LONGEST_SPLIT_NAME = 12;

function prefixesOf(name: string): string[] {
  const parts = name.split('/');
  return parts.map((_, at) => parts.slice(0, at + 1).join('/'));
}

/**
 * A file or folder is evaluation data by its name only beside its counterpart for training, as
 * `test/` is beside `train/`. On its own, `test.csv` is as often someone's first try.
 */
export function splitsByPath(names: readonly string[]): (name: string) => string | undefined {
  const patterns = new Map<string, [before: string, after: string]>();
  for (const path of new Set(names.flatMap(prefixesOf))) {
    for (const { index, 0: word } of path.matchAll(TRAIN)) {
      const around: [string, string] = [path.slice(0, index), path.slice(index + word.length)];
      if (!around[1].includes('/')) patterns.set(around.join('\0'), around);
    }
  }
  const splitOf = (path: string): string | undefined => {
    for (let start = path.lastIndexOf('/') + 1; start < path.length; start++) {
      for (let end = start + 3; end <= Math.min(path.length, start + LONGEST_SPLIT_NAME); end++) {
        const word = path.slice(start, end);
        if (patterns.has(`${path.slice(0, start)}\0${path.slice(end)}`) && isHeldOutSplit(word))
          return word;
      }
    }
  };
  return (name) => (patterns.size === 0 ? undefined : prefixesOf(name).map(splitOf).find(Boolean));
}
