import { senseOf } from '../languages/concepts.js';
import { classOf, DIGIT, IDEOGRAPH } from '../text/characters.js';
import { conceptOf, type Atom } from './atoms.js';

const isNumber = (atom: Atom | undefined): boolean => atom?.sense.kind === 'number';
const isPowerOfTen = (value: number): boolean => /^10+$/.test(String(value));

/** The place value of a number's last non-zero digit: 100 for 2,300. */
function roundness(value: number): number {
  let place = 1;
  while (value > 0 && value % (place * 10) === 0) place *= 10;
  return place;
}

/** Takes `next` into the parts of a number in words, or returns false if it starts another. */
function absorb(parts: number[], next: number, tensMultiply: boolean, inDigits: boolean): boolean {
  const last = parts.at(-1)!;
  if (isPowerOfTen(next) && next > last && (next >= 100 || tensMultiply)) {
    let factor = 0;
    while (parts.length > 0 && parts.at(-1)! < next) factor += parts.pop()!;
    parts.push(factor * next);
  } else if (next < 1 ? Number.isInteger(last) && next > 0 : !inDigits && next < roundness(last)) {
    parts.push(next);
  } else {
    return false;
  }
  return true;
}

/** Joins neighbouring number words into one value: `twenty five`, `3 million`, `一百二十`. */
export function joinNumberWords(text: string, atoms: readonly Atom[]): Atom[] {
  const classAt = (atom: Atom): number => classOf(text.codePointAt(atom.start)!);
  const joined: Atom[] = [];
  for (let index = 0; index < atoms.length; index++) {
    const first = atoms[index];
    joined.push(first);
    if (!isNumber(first)) continue;
    const parts = [Number(conceptOf(first))];
    let last = index;
    for (;;) {
      const skipsAnd = atoms[last + 1] !== undefined && conceptOf(atoms[last + 1]) === 'and';
      const at = last + (skipsAnd ? 2 : 1);
      const next = atoms[at];
      if (!isNumber(next) || classAt(next) === DIGIT || next.sentence !== first.sentence) break;
      const value = Number(conceptOf(next));
      // "One and twenty" in one word, as German writes it.
      if (next.start === atoms[last].start && skipsAnd) parts.push(value);
      else if (next.afterFiller && !skipsAnd && value >= 1) break;
      else if (next.sense.optional && atoms[at + 1]?.start === next.start) break;
      else if (!absorb(parts, value, classAt(next) === IDEOGRAPH, classAt(atoms[last]) === DIGIT))
        break;
      last = at;
    }
    if (last === index) continue;
    const total = Number(parts.reduce((sum, part) => sum + part).toPrecision(15));
    joined[joined.length - 1] = {
      ...first,
      end: atoms[last].end,
      sense: senseOf('number', String(total)),
    };
    index = last;
  }
  return joined;
}
