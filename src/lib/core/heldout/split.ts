import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isNote, type Entry, type Note } from '../notes.js';
import { idKey } from './names.js';
import { signatureOf } from './signature.js';

export interface Split {
  /** The input, with `test` added to the splits of the chosen notes. */
  entries: readonly Entry[];
  /** The chosen notes, in input order. */
  test: Note[];
}

/**
 * Marks whole groups as test data until they hold `testPercent` of the notes, leaving at least one
 * group to train on. A note without a group is one with its copies. The order of notes has no say.
 */
export function splitByGroup(entries: readonly Entry[], testPercent: number): Split {
  if (testPercent === 0) return { entries, test: [] };
  const notes = entries.filter(isNote);
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const name =
      note.group === null ? `text ${signatureOf(note.text).key}` : `group ${idKey(note.group)}`;
    const rank = bytesToHex(sha256(utf8ToBytes(name)).subarray(0, 8));
    if (!groups.has(rank)) groups.set(rank, []);
    groups.get(rank)!.push(note);
  }

  const marked = new Map<Entry, Note>();
  for (const rank of [...groups.keys()].sort().slice(0, -1)) {
    if (marked.size * 100 >= notes.length * testPercent) break;
    for (const note of groups.get(rank)!) {
      marked.set(note, { ...note, splits: [...note.splits, 'test'] });
    }
  }
  return {
    entries: entries.map((entry) => marked.get(entry) ?? entry),
    test: notes.flatMap((note) => marked.get(note) ?? []),
  };
}
