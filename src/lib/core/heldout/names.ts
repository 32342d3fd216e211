import { fold } from '../text/fold.js';

const HELD_OUT_SPLIT =
  /^(dev|devel|develop|development|eval|evaluation|heldout|holdout|test|testing|val|valid|validate|validation)(set|data|split|[abs])?$/;

/** `Test`, `held-out`, `val_2` and `external test set` all name evaluation data. */
export function isHeldOutSplit(split: string): boolean {
  const words = fold(split).split(/[^\p{L}]+/u);
  return words.some(
    (word, at) => HELD_OUT_SPLIT.test(word) || HELD_OUT_SPLIT.test(word + (words[at + 1] ?? '')),
  );
}

/** One spelling of an id or group, also after a spreadsheet has made `007` into `7` or `7.0`. */
export function idKey(id: string | number): string {
  const key = fold(String(id)).trim();
  return /^\d+(\.0+)?$/.test(key) ? key.replace(/^0+(?=\d)|\.0+$/g, '') : key;
}
