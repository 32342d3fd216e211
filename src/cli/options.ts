import { parseArgs } from 'node:util';
import { InputError } from '../lib/core/errors.js';

type Options = Record<string, { type: 'string'; multiple?: true }>;

export type Values<T extends Options> = {
  [Name in keyof T]?: T[Name] extends { multiple: true } ? string[] : string;
};

/** Like parseArgs, which would let the last of a repeated option win without a word. */
export function parseOptions<T extends Options>(
  args: string[],
  options: T,
): { values: Values<T>; positionals: string[] } {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: options as Options,
    allowPositionals: true,
    tokens: true,
  });
  const names = tokens.flatMap((token) => (token.kind === 'option' ? token.name : []));
  const repeated = names.find((name, at) => !options[name].multiple && names.indexOf(name) < at);
  if (repeated) throw new InputError(`--${repeated} can be given only once.`);
  const empty = tokens.find((token) => token.kind === 'option' && token.value === '');
  if (empty?.kind === 'option') throw new InputError(`--${empty.name} needs a value.`);
  return { values: values as Values<T>, positionals };
}

/** Letter case and hyphens do not count: `UTF16` chooses `utf-16`. */
export function oneOf<T extends string>(flag: string, value: string, choices: readonly T[]): T {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  const choice = choices.find((name) => plain(name) === plain(value));
  if (choice === undefined) throw new InputError(`${flag} takes ${choices.join(', ')}.`);
  return choice;
}

export function wholeNumber(flag: string, value: string, most: number): number {
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
  throw new InputError(`${flag} takes a whole number from 0 to ${most}.`);
}

/** The items of options such as `--to es,fr --to de`. */
export function listed(values: string[]): string[] {
  return values.flatMap((value) => value.split(',')).filter((item) => item.trim() !== '');
}
