import { InputError } from '../core/errors.js';

export interface InputFile {
  /** Its path, with `/` between folders. */
  name: string;
  bytes: Uint8Array;
  /** Named by the user, not found in a folder: if it is in no known format, that is an error. */
  chosen?: boolean;
}

export const OFFSET_UNITS = ['code-points', 'utf-16'] as const;
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

/** Answers to what a file may leave unclear. A column is given by its name or its number. */
export interface ReadOptions {
  textColumn?: string;
  idColumn?: string;
  languageColumn?: string;
  splitColumn?: string;
  groupColumn?: string;
  sheet?: string;
  offsets?: OffsetUnit;
}

export interface Question {
  option: keyof ReadOptions;
  prompt: string;
  /** Values for the option. They can be text from the file, so no message repeats them. */
  choices: string[];
}

/** `textColumn` is `--text-column` in the command. */
export function flagOf(option: keyof ReadOptions): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Input that can be read in more than one way. Reading it again with the option set succeeds. */
export class AmbiguousInputError extends InputError {
  constructor(
    readonly question: Question,
    expectedValue: string,
  ) {
    super(`${question.prompt} Answer with ${flagOf(question.option)} ${expectedValue}.`);
  }
}

export function extensionOf(name: string): string {
  return /\.([^./]+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[^./]+$/, '');
}

/** The file's name without its folders and extension. */
export function stemOf(name: string): string {
  return withoutExtension(name.slice(name.lastIndexOf('/') + 1));
}

/** Whether the file came with a folder or a zip. */
export function isFound({ name, chosen }: InputFile): boolean {
  return !chosen && name.includes('/');
}

const SOUGHT =
  /^(jsonl?|ndjson|csv|tsv|tab|xlsx|zip|txt|text|ann|conll\w*|iob2?|bio|bmes|pubtator|train|test[ab]?|dev)$/;

/** A folder holds other files too, such as a README or brat's configuration. */
export function isSoughtInFolders(name: string): boolean {
  return SOUGHT.test(extensionOf(name));
}
