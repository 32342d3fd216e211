import type { Range } from './range.js';

// Every repeat is bounded or starts a run, so long runs of brackets stay linear.
const SHAPES = [
  /\[\*\*[^[\]\n]{0,100}\*\*\]/, // [**Name 12**]
  /\*\*[A-Z][A-Z_-]{1,40}(?:\[[^[\]\n]{0,100}\])?(?:\*\*)?/, // **DATE[Jan 5]
  /\[\[[^[\]\n]{1,100}\]\]/,
  /\[[A-Z][A-Z0-9 _:#./-]{1,60}\]|\[[A-Za-z][A-Za-z0-9_:-]{2,60}\]/,
  /\{\{[^{}\n]{1,100}\}\}/,
  /<<[^<>\n]{1,100}>>/,
  /<\/?[A-Za-z][A-Za-z0-9_:-]{0,60}\/?>|<[A-Z][A-Z0-9 _:-]{1,60}[A-Z0-9]>/,
  /\*{3,}|_{3,}/,
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/,
  /(?:https?:\/\/|www\.)[!#-&*-;=?-Z_a-z~]{0,2000}[\w/]/,
];
const MASK = new RegExp(SHAPES.map((shape) => shape.source).join('|'), 'g');
const MAY_HOLD_MASK = /[[{<*_@]|:\/\/|www\./;

/** De-identification masks, e-mail addresses and URLs, in order. */
export function findMasks(text: string): Range[] {
  if (!MAY_HOLD_MASK.test(text)) return [];
  return Array.from(text.matchAll(MASK), ({ index, 0: mask }) => ({
    start: index,
    end: index + mask.length,
  }));
}
