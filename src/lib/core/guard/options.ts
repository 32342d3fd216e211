import { InputError } from '../errors.js';
import { normalizeLanguage } from '../languages/registry.js';
import type { ProtectedKind } from '../protect/kinds.js';
import type { ReasonCode } from '../reasons.js';
import { parseSettings, type AssertionAxis, type Glossary, type Settings } from '../settings.js';

/** The settings of the same names in snake_case. */
export interface GuardOptions {
  placeholderTemplate?: string;
  protectedKinds?: readonly ProtectedKind[];
  protectedTerms?: readonly string[];
  glossary?: Glossary;
  assertionAxes?: readonly AssertionAxis[];
  crossLingualAssertionAxes?: readonly AssertionAxis[];
  verifyModifiers?: boolean;
  verifyNumbers?: boolean;
  failOnUnverifiable?: boolean;
  disabledChecks?: readonly ReasonCode[];
}

export interface HeldOutOptions {
  heldoutEvalIds?: readonly (string | number)[];
  heldoutEvalTexts?: readonly string[];
  heldoutEvalGroups?: readonly (string | number)[];
}

/** Settings from the library's camelCase options. */
export function settingsOf(options: object): Settings {
  const entries = Object.entries(options).map(([name, value]) => [
    name
      .replace('heldoutEval', 'heldout')
      .replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    value,
  ]);
  return parseSettings(Object.fromEntries(entries));
}

export function languageOf(tag: unknown, option: string): string {
  const language = typeof tag === 'string' ? normalizeLanguage(tag) : '';
  if (language === '') throw new InputError(`${option} must be a language code such as "es".`);
  return language;
}
