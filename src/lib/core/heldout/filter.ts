import type { SkipReason } from '../augment/outcome.js';
import { isNote, type Entry } from '../notes.js';
import { idKey, isHeldOutSplit } from './names.js';
import { TextIndex } from './text-index.js';

/** Evaluation data that is kept outside the input. */
export interface HeldOutLists {
  ids?: readonly (string | number)[];
  texts?: readonly string[];
  groups?: readonly (string | number)[];
}

export interface HeldOut {
  /** For each entry, why it gives no rows; null where it may. */
  skipped: (SkipReason | null)[];
  /** Whether a generated text is a held-out one, or a near-duplicate of one. */
  holdsText(text: string): boolean;
  /** Nothing is held out, so splitting the rows afterwards would leak. */
  isEmpty: boolean;
}

/** All that the entries of a held-out file give, those that are invalid as notes too. */
export function heldOutListsOf(entries: readonly Entry[]): Record<keyof HeldOutLists, string[]> {
  return {
    ids: entries.flatMap(({ id }) => id ?? []),
    texts: entries.flatMap(({ text }) => (text?.trim() ? text : [])),
    groups: entries.flatMap(({ group }) => group ?? []),
  };
}

export function isInHeldOutSplit(entry: Entry): boolean {
  return entry.splits.some(isHeldOutSplit);
}

function has(keys: ReadonlySet<string>, name: string | null): boolean {
  return name !== null && keys.size > 0 && keys.has(idKey(name));
}

/** Decides which entries are evaluation data, or too close to it to train on. */
export function holdOut(entries: readonly Entry[], lists: HeldOutLists = {}): HeldOut {
  const inSplit = entries.map(isInHeldOutSplit);
  const splitIds = heldOutListsOf(entries.filter((_, at) => inSplit[at])).ids;
  const ids = new Set([...(lists.ids ?? []), ...splitIds].map(idKey));
  const named = entries.map((entry, at) => inSplit[at] || has(ids, entry.id));
  const texts = [
    ...(lists.texts ?? []),
    ...heldOutListsOf(entries.filter((_, at) => named[at])).texts,
  ];
  const index = new TextIndex(texts);

  const groups = new Set(lists.groups?.map(idKey));
  const reasonFor = ({ text }: Entry, at: number): SkipReason | null => {
    if (named[at]) return inSplit[at] ? 'heldout_split' : 'heldout_id';
    const match = text === null ? null : index.match(text);
    return match && (match === 'same' ? 'heldout_text' : 'heldout_near_duplicate');
  };
  const reasons = entries.map((entry, at) => {
    const reason = reasonFor(entry, at);
    // A near-duplicate may share no more than a template, so it does not take its patient along.
    if (reason && reason !== 'heldout_near_duplicate' && entry.group !== null) {
      groups.add(idKey(entry.group));
    }
    return reason;
  });

  return {
    skipped: entries.map((entry, at) => {
      if (!isNote(entry)) return 'invalid_input';
      return reasons[at] ?? (has(groups, entry.group) ? 'heldout_group' : null);
    }),
    holdsText: (text) => index.match(text) !== null,
    isEmpty: ids.size + texts.length + groups.size === 0,
  };
}
