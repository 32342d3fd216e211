import type { OutputKind } from './augment/outcome.js';
import { InputError } from './errors.js';
import { isFields } from './input/fields.js';
import { normalizeLanguage } from './languages/registry.js';
import { PROTECTED_KINDS, type ProtectedKind } from './protect/kinds.js';
import { REASON_CODES, type ReasonCode } from './reasons.js';

export const SETTINGS_FORMAT_VERSION = 1;
export const OUTPUT_KINDS = ['translation', 'backtranslation'] as const;
export const ASSERTION_AXES = ['negation', 'uncertainty', 'hypothetical', 'historical'] as const;

export type AssertionAxis = (typeof ASSERTION_AXES)[number];

/** Terms and their fixed translations, by language pair such as `en>es`. */
export type Glossary = Record<string, Record<string, string>>;

/** All that decides a run's rows besides its notes and translator. It is the `--settings` file. */
export interface Settings {
  format_version: typeof SETTINGS_FORMAT_VERSION;
  /** For rows that name no language. */
  source_language: string;
  target_languages: string[];
  outputs: OutputKind[];
  drop_identical: boolean;
  /** A translation gives a row only if all of the note's sentences pass. */
  whole_notes_only: boolean;
  /** For rows that do not say. */
  contains_real_phi: boolean;

  placeholder_template: string;
  protected_kinds: ProtectedKind[];
  protected_terms: string[];
  glossary: Glossary;
  /** Spans with these labels stay as written in a translation. */
  keep_labels: string[];

  assertion_axes: AssertionAxis[];
  cross_lingual_assertion_axes: AssertionAxis[];
  verify_modifiers: boolean;
  verify_numbers: boolean;
  fail_on_unverifiable: boolean;
  /** Reasons that the verifier does not look for. Placeholders are checked whatever is here. */
  disabled_checks: ReasonCode[];

  heldout_ids: string[];
  heldout_texts: string[];
  heldout_groups: string[];
  /** The share of notes to set aside as a test split, by group, before augmenting. */
  test_percent: number;
  /** The keys of rows that a reviewer left out. */
  excluded_rows: string[];
}

/** The settings that can hold names or note text, and so appear in a report only as digests. */
export const PRIVATE_SETTINGS = [
  'glossary',
  'protected_terms',
  'heldout_ids',
  'heldout_texts',
  'heldout_groups',
] as const;

export type PrivateSetting = (typeof PRIVATE_SETTINGS)[number];

export const DEFAULT_SETTINGS: Settings = {
  format_version: SETTINGS_FORMAT_VERSION,
  source_language: 'en',
  target_languages: ['es'],
  outputs: [...OUTPUT_KINDS],
  drop_identical: true,
  whole_notes_only: false,
  contains_real_phi: true,
  placeholder_template: '__OMP{index}__',
  protected_kinds: [...PROTECTED_KINDS],
  protected_terms: [],
  glossary: {},
  keep_labels: [],
  assertion_axes: [...ASSERTION_AXES],
  cross_lingual_assertion_axes: ['negation'],
  verify_modifiers: true,
  verify_numbers: true,
  fail_on_unverifiable: true,
  disabled_checks: [],
  heldout_ids: [],
  heldout_texts: [],
  heldout_groups: [],
  test_percent: 0,
  excluded_rows: [],
};

/** Gives a value in its one canonical form, or calls `mustBe` with what was expected. */
type Reader<T> = (value: unknown, mustBe: (expected: string) => never) => T;

const flag: Reader<boolean> = (value, mustBe) =>
  typeof value === 'boolean' ? value : mustBe('true or false');

const list: Reader<unknown[]> = (value, mustBe) =>
  Array.isArray(value) || value instanceof Set ? [...value] : mustBe('a list');

const texts: Reader<string[]> = (value, mustBe) => {
  const items = list(value, mustBe).map((item) =>
    typeof item === 'string' || typeof item === 'number' ? String(item) : mustBe('a list of texts'),
  );
  return [
    ...new Set(items.map((item) => item.toWellFormed()).filter((item) => item.trim())),
  ].sort();
};

function someOf<T>(choices: readonly T[]): Reader<T[]> {
  return (value, mustBe) => {
    const chosen = list(value, mustBe);
    if (chosen.some((item) => !choices.includes(item as T))) {
      mustBe(`a list of any of ${choices.join(', ')}`);
    }
    return choices.filter((choice) => chosen.includes(choice));
  };
}

function notEmpty<T>(read: Reader<T[]>): Reader<T[]> {
  return (value, mustBe) => {
    const items = read(value, mustBe);
    return items.length > 0 ? items : mustBe('a list of at least one');
  };
}

const language: Reader<string> = (value, mustBe) => {
  const code = typeof value === 'string' ? normalizeLanguage(value) : '';
  return /^[a-z]{2,3}$/.test(code) ? code : mustBe('given in language codes such as "es"');
};

const glossary: Reader<Glossary> = (value, mustBe) => {
  const misshapen = (): never => mustBe('like {"en>es": {"term": "translation"}}');
  const pairs = new Map<string, [string, string][]>();
  for (const [pair, terms] of Object.entries(isFields(value) ? value : misshapen())) {
    const languages = pair.split('>');
    if (languages.length !== 2 || !isFields(terms)) return misshapen();
    const key = languages.map((code) => language(code, misshapen)).join('>');
    const entries = Object.entries(terms).map(([term, translation]): [string, string] =>
      term.trim() && typeof translation === 'string' && translation.trim()
        ? [term.trim().toWellFormed(), translation.trim().toWellFormed()]
        : misshapen(),
    );
    if (entries.length > 0) pairs.set(key, [...(pairs.get(key) ?? []), ...entries]);
  }
  return Object.fromEntries([...pairs].map(([key, entries]) => [key, Object.fromEntries(entries)]));
};

const READERS: { [Key in keyof Settings]: Reader<Settings[Key]> } = {
  format_version: (value, mustBe) =>
    value === SETTINGS_FORMAT_VERSION ? value : mustBe('1: the file is from a newer release'),
  source_language: language,
  target_languages: notEmpty((value, mustBe) => [
    ...new Set(list(value, mustBe).map((code) => language(code, mustBe))),
  ]),
  outputs: notEmpty(someOf(OUTPUT_KINDS)),
  drop_identical: flag,
  whole_notes_only: flag,
  contains_real_phi: flag,
  placeholder_template: (value, mustBe) =>
    typeof value === 'string' &&
    /^(?=[^\s\p{N}\p{Cs}]{1,40}$)(?!.*\{index\}.*\{index\}).+\{index\}/u.test(value)
      ? value
      : mustBe('like __OMP{index}__, without spaces or digits'),
  protected_kinds: (value, mustBe) =>
    someOf(PROTECTED_KINDS)([...list(value, mustBe), 'annotated_span'], mustBe),
  protected_terms: texts,
  glossary,
  keep_labels: texts,
  assertion_axes: someOf(ASSERTION_AXES),
  cross_lingual_assertion_axes: someOf(ASSERTION_AXES),
  verify_modifiers: flag,
  verify_numbers: flag,
  fail_on_unverifiable: flag,
  disabled_checks: someOf(REASON_CODES),
  heldout_ids: texts,
  heldout_texts: texts,
  heldout_groups: texts,
  test_percent: (value, mustBe) =>
    typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 100
      ? value
      : mustBe('a whole number from 0 to 99'),
  excluded_rows: (value, mustBe) =>
    texts(value, mustBe).map((key) => (/^[0-9a-f]{16}$/.test(key) ? key : mustBe('row keys'))),
};

/** Checks settings, fills in the defaults, and sorts the lists whose order means nothing. */
export function parseSettings(input: unknown): Settings {
  const refuse = (message: string): never => {
    throw new InputError(message, 'invalid_config');
  };
  if (!isFields(input)) return refuse('The settings must be a JSON object.');
  const entries = Object.entries(READERS).map(([key, read]) => {
    const value = input[key] ?? DEFAULT_SETTINGS[key as keyof Settings];
    if (typeof value === 'string' && value.startsWith('sha256:')) {
      refuse(`The setting "${key}" is only a digest. Write the list out in its place.`);
    }
    return [key, read(value, (expected) => refuse(`The setting "${key}" must be ${expected}.`))];
  });
  const unknown = Object.keys(input).find((key) => !Object.hasOwn(READERS, key));
  if (unknown !== undefined) {
    refuse(`There is no setting ${/^\w{1,40}$/.test(unknown) ? `"${unknown}"` : 'of that name'}.`);
  }
  return Object.fromEntries(entries);
}
