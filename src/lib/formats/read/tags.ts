import { InputError } from '../../core/errors.js';
import { classOf, IDEOGRAPH } from '../../core/text/characters.js';
import type { Range } from '../../core/text/range.js';

/** The prefixes of IOB, BIOES, BILOU and BMES. */
const PREFIXED_TAG = /^([BIESLUM])[-_](.+)$/s;

export function isTag(value: string): boolean {
  return value === 'O' || PREFIXED_TAG.test(value);
}

function isUnspaced(character: string | undefined): boolean {
  if (character === undefined) return false;
  return (
    classOf(character.codePointAt(0)!) === IDEOGRAPH ||
    /[\u3000-\u303f\uff00-\uffef]/.test(character)
  );
}

/** Puts a space between tokens, except in the scripts that are written without. */
export function joinTokens(tokens: readonly string[]): string {
  const characters = tokens.map((token) => Array.from(token));
  const byCharacter =
    characters.every(({ length }) => length <= 1) &&
    tokens.some((token) => token && isUnspaced(token));
  const isGlued = (at: number): boolean =>
    at === 0 ||
    byCharacter ||
    isUnspaced(characters[at - 1].at(-1)) ||
    isUnspaced(characters[at][0]);
  return tokens.map((token, at) => (isGlued(at) ? token : ` ${token}`)).join('');
}

/** The spans that the tags mark on a text made of the tokens, in UTF-16 units. */
export function spansOfTags(
  text: string,
  tokens: readonly string[],
  tags: readonly unknown[],
): (Range & { label: string })[] {
  if (tags.length !== tokens.length) throw new InputError('there are not as many tags as tokens');
  const spans: (Range & { label: string })[] = [];
  let openLabel: string | null = null;
  let end = 0;
  tokens.forEach((token, at) => {
    const tag = tags[at];
    if (typeof tag !== 'string' || /^-?\d+$/.test(tag)) {
      throw new InputError('the tags are not names such as B-DRUG; export them with their names');
    }
    const [, prefix = 'I', label = tag] = PREFIXED_TAG.exec(tag) ?? [];
    if (label !== openLabel || 'BSU'.includes(prefix)) openLabel = null;
    const word = token.trim();
    if (word === '') return;
    const start = text.indexOf(word, end);
    if (start < 0 || text.slice(end, start).trim() !== '') {
      throw new InputError('the tokens do not spell the text');
    }
    end = start + word.length;
    if (/^[Oo-]?$/.test(tag)) return;
    if (openLabel === null) spans.push({ start, end, label });
    else spans[spans.length - 1].end = end;
    openLabel = 'ESLU'.includes(prefix) ? null : label;
  });
  return spans;
}
