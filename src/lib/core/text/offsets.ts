import type { Range } from './range.js';

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;
const NONE: readonly number[] = [];

/** Converts between the UTF-16 units of our strings and the code points of our files. */
export class Offsets {
  /** Where each character of two units starts, in units. */
  private readonly pairs: readonly number[];

  constructor(text: string) {
    this.pairs =
      text.search(SURROGATE_PAIR) < 0
        ? NONE
        : Array.from(text.matchAll(SURROGATE_PAIR), (match) => match.index);
  }

  toCodePoints(units: number): number {
    return this.pairs === NONE ? units : units - this.countWhile((at) => this.pairs[at] < units);
  }

  toUnits(codePoints: number): number {
    if (this.pairs === NONE) return codePoints;
    return codePoints + this.countWhile((at) => this.pairs[at] - at < codePoints);
  }

  rangeInUnits({ start, end }: Range): Range {
    return { start: this.toUnits(start), end: this.toUnits(end) };
  }

  rangeInCodePoints({ start, end }: Range): Range {
    return { start: this.toCodePoints(start), end: this.toCodePoints(end) };
  }

  /** A range in units as the pair of code points that files hold. */
  toPair(start: number, end: number): [number, number] {
    return [this.toCodePoints(start), this.toCodePoints(end)];
  }

  private countWhile(holds: (pair: number) => boolean): number {
    let [low, high] = [0, this.pairs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
