import type { ReasonCode } from '../reasons.js';
import { classOf, DIGIT } from '../text/characters.js';
import type { Range } from '../text/range.js';
import type { Item } from './item.js';

/** A placeholder in a text. `index` names its item. */
interface Slot extends Range {
  index: number;
}

/** A text with placeholders, and all else in it that a translator must leave alone. */
export interface Template {
  text: string;
  slots: Slot[];
  /** Words and signs that are part of a placeholder's shape, outside any whole one. */
  fragments: number;
  /** Its unprotected numbers, as sorted ASCII digits. */
  numbers: string;
}

/** A note, or one sentence of it, as the translator sees it. */
export interface Masked {
  text: string;
  language: string;
  /** Where `text` starts in the note, which the items index. */
  offset: number;
  items: readonly Item[];
  template: Template;
  /** The text has a placeholder's shape in it, so its translation could not be read. */
  collides: boolean;
}

/** A text with its items put back. `ranges` is in the order of the items. */
export interface Restored {
  text: string;
  ranges: Range[];
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const inAnyCase = (word: string): string =>
  Array.from(word, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`).join('');

/** Unicode keeps each script's digits in a row, from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (classOf(zero - 1) === DIGIT) zero--;
  return String((code - zero) % 10);
}

/** Masks and reads texts with one shape of placeholder, such as `__OMP{index}__`. */
export class Placeholders {
  private readonly prefix: string;
  private readonly suffix: string;
  private readonly whole: RegExp;
  private readonly parts: RegExp;

  constructor(shape: string) {
    [this.prefix, this.suffix] = shape.split('{index}');
    const whole = `${escaped(this.prefix)}[0-9]+${escaped(this.suffix)}`;
    const fragments = new Set(
      (`${this.prefix} ${this.suffix}`.match(/\p{L}+|\S/gu) ?? []).map((part) =>
        /\p{L}/u.test(part) ? `(?<!\\p{L})${inAnyCase(part)}(?!\\p{L})` : escaped(part),
      ),
    );
    this.whole = new RegExp(`(${whole})`, 'u');
    this.parts = new RegExp(
      `(${whole})|(\\p{Nd}+(?:[.,]\\p{Nd}+)*)|${[...fragments].join('|')}`,
      'gu',
    );
  }

  /** Masks `note` from `start` to `end`, where `items` lie. */
  mask(note: string, language: string, items: readonly Item[], start: number, end: number): Masked {
    const text = note.slice(start, end);
    const starts: number[] = [];
    let masked = '';
    let copied = start;
    for (let index = 0; index < items.length; index++) {
      masked += note.slice(copied, items[index].start);
      starts.push(masked.length);
      masked += this.prefix + index + this.suffix;
      copied = items[index].end;
    }
    const template = this.read(masked + note.slice(copied, end));
    const readsBack =
      template.slots.length === items.length &&
      template.slots.every((slot, index) => slot.index === index && slot.start === starts[index]);
    const collides = !readsBack || (text.includes(this.prefix) && this.whole.test(text));
    return { text, language, offset: start, items, template, collides };
  }

  opens(text: string): boolean {
    return text.startsWith(this.prefix);
  }

  /** The parts of a text around its placeholders. */
  between(text: string): string[] {
    return text.split(this.whole).filter((_, at) => at % 2 === 0);
  }

  /** Rewrites all of a text but its placeholders. */
  mapBetween(text: string, rewrite: (part: string) => string): string {
    return text
      .split(this.whole)
      .map((part, at) => (at % 2 === 0 ? rewrite(part) : part))
      .join('');
  }

  read(text: string): Template {
    const slots: Slot[] = [];
    const numbers: string[] = [];
    let fragments = 0;
    for (let match = this.parts.exec(text); match; match = this.parts.exec(text)) {
      if (match[1] !== undefined) {
        const end = match.index + match[1].length;
        const digits = text.slice(match.index + this.prefix.length, end - this.suffix.length);
        const index = digits.length > 1 && digits[0] === '0' ? Infinity : Number(digits);
        slots.push({ start: match.index, end, index });
      } else if (match[2] !== undefined) {
        numbers.push(match[2].replace(/[.,]/g, '').replace(/[^0-9]/gu, asciiDigit));
      } else fragments++;
    }
    return { text, slots, fragments, numbers: numbers.length === 0 ? '' : numbers.sort().join() };
  }
}

/** Why a translation cannot be restored: each of `count` placeholders must be in it exactly once. */
export function placeholderFaults(
  { slots }: Template,
  count: number,
): { reasons: ReasonCode[]; indices: number[] } | null {
  if (slots.length === count && slots.every((slot, at) => slot.index === at)) return null;
  const seen = new Array<number>(count).fill(0);
  for (const { index } of slots) if (index < count) seen[index]++;
  const reasons: ReasonCode[] = [];
  if (seen.includes(0)) reasons.push('protected_item_dropped');
  if (seen.some((times) => times > 1)) reasons.push('protected_item_duplicated');
  if (slots.some(({ index }) => index >= count)) reasons.push('unknown_placeholder');
  const indices = seen.flatMap((times, index) => (times === 1 ? [] : index));
  return reasons.length === 0 ? null : { reasons, indices };
}

/** Puts each surface in the place of its placeholder. The template must have no faults. */
export function restore({ text, slots }: Template, surfaces: readonly string[]): Restored {
  const ranges = new Array<Range>(slots.length);
  let restored = '';
  let copied = 0;
  for (const { start, end, index } of slots) {
    restored += text.slice(copied, start);
    ranges[index] = { start: restored.length, end: restored.length + surfaces[index].length };
    restored += surfaces[index];
    copied = end;
  }
  return { text: restored + text.slice(copied), ranges };
}

/** The masked text as it was written. */
export function asWritten({ text, items, offset }: Masked): Restored {
  return {
    text,
    ranges: items.map(({ start, end }) => ({ start: start - offset, end: end - offset })),
  };
}
