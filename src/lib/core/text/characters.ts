export const SPACE = 1;
export const LETTER = 2;
export const DIGIT = 3;
/** A character of a script written without spaces, where any position may end a word. */
export const IDEOGRAPH = 4;
export const SYMBOL = 5;
/** Direction marks, joiners and soft hyphens: part of the word that they stand in. */
export const INVISIBLE = 6;

export type CharacterClass = 1 | 2 | 3 | 4 | 5 | 6;

const CLASS_PATTERNS: [RegExp, CharacterClass][] = [
  [/[\s\u0085\u200b]/u, SPACE],
  [/[\p{Cf}\ufe0f]/u, INVISIBLE],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ]/u, IDEOGRAPH],
  [/[\p{L}\p{M}]/u, LETTER],
  [/\p{Nd}/u, DIGIT],
];

const known = new Uint8Array(0x110000);

function classify(codePoint: number): CharacterClass {
  const character = String.fromCodePoint(codePoint);
  const found = CLASS_PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL;
  known[codePoint] = found;
  return found;
}

export function classOf(codePoint: number): CharacterClass {
  return (known[codePoint] as CharacterClass) || classify(codePoint);
}

/** Whether a letter or digit of a spaced script stands at `index`. False outside the text. */
export function isWordCharacterAt(text: string, index: number): boolean {
  if (index < 0 || index >= text.length) return false;
  const found = classOf(text.codePointAt(index)!);
  return found === LETTER || found === DIGIT;
}
