import { unitAt } from './code-units.js';

const CAPITAL = /[\p{Lu}\p{Lt}]/uy;
const SMALL = /\p{Ll}/uy;

function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

export function isCapitalAt(text: string, index: number): boolean {
  const code = unitAt(text, index);
  return code < 128 ? code >= 65 && code <= 90 : matchesAt(CAPITAL, text, index);
}

export function isSmallAt(text: string, index: number): boolean {
  const code = unitAt(text, index);
  return code < 128 ? code >= 97 && code <= 122 : matchesAt(SMALL, text, index);
}

export function hasCapital(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (isCapitalAt(text, at)) return true;
  return false;
}

export function hasSmall(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (isSmallAt(text, at)) return true;
  return false;
}

export function capitalized(text: string): string {
  return isSmallAt(text, 0) ? text[0].toUpperCase() + text.slice(1) : text;
}

/** Leaves an abbreviation such as `COPD` as it is. */
export function uncapitalized(text: string): string {
  return isCapitalAt(text, 0) && !isCapitalAt(text, 1)
    ? text[0].toLowerCase() + text.slice(1)
    : text;
}
