import { classOf, DIGIT, IDEOGRAPH, isWordCharacterAt, LETTER } from '../text/characters.js';
import type { Token } from '../text/tokens.js';

export interface Numeral {
  /** In one notation for all languages: `-1000.5`. */
  value: string;
  /** How many tokens it takes. */
  length: number;
}

const ASCII_DIGITS = /^\d+$/;
const BEFORE_A_SIGN = /[\s(=:<>[，：（]/;

/** Unicode lays out every script's digits as an unbroken 0 to 9. */
function asciiDigits(digits: string): string {
  if (ASCII_DIGITS.test(digits)) return digits;
  return Array.from(digits, (digit) => {
    const codePoint = digit.codePointAt(0)!;
    let zero = codePoint;
    while (classOf(zero - 1) === DIGIT) zero--;
    return (codePoint - zero) % 10;
  }).join('');
}

function decimal(whole: string, fraction: string): string {
  let end = fraction.length;
  while (fraction[end - 1] === '0') end--;
  // Longer runs are record numbers, whose leading zeros count.
  const integer = whole.length <= 2 ? String(Number(whole)) : whole;
  return end > 0 ? `${integer}.${fraction.slice(0, end)}` : integer;
}

/** Thousands in threes, or in twos before the last three as in India. */
function isGrouped(groups: readonly string[]): boolean {
  const [first, ...rest] = groups;
  return (
    first.length <= 3 &&
    first[0] !== '0' &&
    rest.at(-1)!.length === 3 &&
    rest.every((group) => group.length === 3 || group.length === 2)
  );
}

/** The value of digit groups and the marks between them, or null for a date or a list. */
function valueOf(groups: string[], marks: string[], decimalMark: string): string | null {
  if (marks.length === 0) return decimal(groups[0], '');
  const last = marks.at(-1)!;
  const alike = marks.every((mark) => mark === last);
  if (alike && (last !== decimalMark || marks.length > 1) && isGrouped(groups)) {
    return groups.join('');
  }
  if (last === ' ') return null;
  if (marks.length === 1) return decimal(groups[0], groups[1]);
  const whole = groups.slice(0, -1);
  return marks.indexOf(last) === marks.length - 1 && isGrouped(whole)
    ? decimal(whole.join(''), groups.at(-1)!)
    : null;
}

const MOST_GROUPS = 8;

function unsignedAt(
  text: string,
  tokens: readonly Token[],
  index: number,
  limit: number,
  decimalMark: string,
): Numeral {
  const groups = [asciiDigits(tokens[index].key)];
  const marks: string[] = [];
  let last = index;
  while (last + 1 < limit && groups.length < MOST_GROUPS) {
    const [previous, next, after] = [tokens[last], tokens[last + 1], tokens[last + 2]];
    const gap = text.slice(previous.end, next.start);
    const isMark =
      gap === '' && (next.key === '.' || (next.key === ',' && text[next.start] === ','));
    // In English, "2 500 mg tablets" is two numbers.
    const groupsThousands = gap === '\u202f' || gap === '\u2009' || gap === '\u00a0';
    if (isMark && last + 2 < limit && after.kind === DIGIT && after.start === next.end) {
      marks.push(next.key);
      last += 2;
    } else if (
      next.kind === DIGIT &&
      next.key.length === 3 &&
      (groupsThousands || (gap === ' ' && (decimalMark === ',' || next.key[0] === '0')))
    ) {
      marks.push(' ');
      last += 1;
    } else break;
    groups.push(asciiDigits(tokens[last].key));
  }
  const value = valueOf(groups, marks, decimalMark);
  const continuesList =
    text[tokens[index].start - 1] === '.' && index > 1 && tokens[index - 2].kind === DIGIT;
  return value === null || continuesList
    ? { value: decimal(groups[0], ''), length: 1 }
    : { value, length: last - index + 1 };
}

/** The number in digits that starts at `tokens[index]`, with its sign or its bare decimal point. */
export function numeralAt(
  text: string,
  tokens: readonly Token[],
  index: number,
  limit: number,
  decimalMark: string,
): Numeral | undefined {
  const token = tokens[index];
  if (token.kind === DIGIT) return unsignedAt(text, tokens, index, limit, decimalMark);
  if (token.kind === LETTER || index + 1 >= limit) return undefined;
  const next = tokens[index + 1];
  if (next.kind !== DIGIT || next.start !== token.end) return undefined;
  if (token.key === '.' && !isWordCharacterAt(text, token.start - 1)) {
    return { value: decimal('0', asciiDigits(next.key)), length: 2 };
  }
  if (token.key !== '-' || tokens[index - 1]?.kind === DIGIT) return undefined;
  const before = token.start === 0 ? ' ' : text[token.start - 1];
  if (!BEFORE_A_SIGN.test(before) && tokens[index - 1]?.kind !== IDEOGRAPH) return undefined;
  const { value, length } = unsignedAt(text, tokens, index + 1, limit, decimalMark);
  return { value: `-${value}`, length: length + 1 };
}
