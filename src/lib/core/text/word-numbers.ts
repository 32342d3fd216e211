/** The number of a word that has none: one of too many, or one that is unlikely to come again. */
export const UNNUMBERED = 0;

const MOST_WORDS = 1 << 18;
const LONGEST_WORD = 40;
const LONG_NUMBER = /\d{5}/;

const numbers = new Map<string, number>();
const words = [''];

/** A small number for each folded word, so that tables can be arrays and hash no strings. */
export function numberOf(key: string): number {
  let number = numbers.get(key);
  if (number === undefined) {
    if (words.length === MOST_WORDS || key.length > LONGEST_WORD || LONG_NUMBER.test(key)) {
      return UNNUMBERED;
    }
    // A copy, since a long slice would keep its whole note in memory.
    const word = key.length > 12 ? Array.from(key).join('') : key;
    number = words.push(word) - 1;
    numbers.set(word, number);
  }
  return number;
}

export function wordOf(number: number): string {
  return words[number];
}

/** Remembers, for each word, what depends on nothing but that word. */
export class WordMemo<T extends NonNullable<unknown> | null> {
  private readonly values: (T | undefined)[] = [];

  constructor(private readonly compute: (key: string) => T) {}

  get({ number, key }: { number: number; key: string }): T {
    const { values } = this;
    const known = number < values.length ? values[number] : undefined;
    if (known !== undefined) return known;
    const value = this.compute(key);
    if (number === UNNUMBERED) return value;
    // Filling the gap keeps the array a plain one.
    while (values.length < number) values.push(undefined);
    return (values[number] = value);
  }

  clear(): void {
    if (this.values.length > 0) this.values.length = 0;
  }
}
