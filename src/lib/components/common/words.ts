import type { SkipReason } from '$lib/core/augment/outcome.js';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(code: string): string {
  return (/^[a-z]{2,3}$/.test(code) && languageNames.of(code)) || code;
}

export function number(value: number): string {
  return value.toLocaleString('en');
}

export function count(value: number, noun: string, plural = `${noun}s`): string {
  return `${number(value)} ${value === 1 ? noun : plural}`;
}

export function megabytes(bytes: number): string {
  return `${number(Math.ceil(bytes / 1e6))} MB`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return count(Math.ceil(seconds), 'second');
  if (seconds < 5400) return count(Math.round(seconds / 60), 'minute');
  return count(Math.round(seconds / 360) / 10, 'hour');
}

const KIND_NAMES: Record<string, string> = {
  annotated_span: 'Labelled terms',
  phi_placeholder: 'Masks, such as [NAME]',
  clinical_term: 'Glossary and protected terms',
  medication: 'Drug names',
  measurement: 'Doses and measurements',
  identifier: 'Identifiers, such as MRN-0042817',
  number: 'Numbers and dates',
  abbreviation: 'Abbreviations, such as BID',
};

export function kindName(kind: string): string {
  return KIND_NAMES[kind] ?? kind;
}

export const SKIP_REASONS: Record<SkipReason, string> = {
  invalid_input: 'It could not be read.',
  same_language: 'It is already in the chosen language.',
  heldout_split: 'It is marked as evaluation data.',
  heldout_id: 'Its id is held out.',
  heldout_text: 'It has the same text as a held-out note.',
  heldout_near_duplicate: 'It is nearly the same as a held-out note.',
  heldout_group: 'Another note of the same patient or group is held out.',
};
