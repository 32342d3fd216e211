import { classOf, DIGIT, IDEOGRAPH, LETTER, SYMBOL } from '../core/text/characters.js';
import { isAttached, lineBreaksIn } from '../core/text/layout.js';
import {
  capitalized,
  hasCapital,
  hasSmall,
  isCapitalAt,
  isSmallAt,
} from '../core/text/letter-case.js';
import { PhraseTable } from '../core/text/phrases.js';
import { tokenize, type Token } from '../core/text/tokens.js';

export type Phrases = readonly (readonly [string, string])[];

interface Entry {
  phrase: string;
  translation: string;
}

const JOINERS = new Set(['-', "'"]);
const SENTENCE_ENDS = new Set(['.', '!', '?', '。', '।']);
const [WIDE_MARKS, NARROW_MARKS] = ['，。；：？！', ',.;:?!'];

/** Whether the word at `at` runs on into the token `step` away: `non-`, `n't`, `40mg`, `a__OMP0__`. */
function runsOn(tokens: readonly Token[], at: number, step: 1 | -1): boolean {
  const gap = step === 1 ? at + 1 : at;
  if (tokens[at].kind !== LETTER || !isAttached(tokens, gap)) return false;
  const { kind, key } = tokens[at + step];
  if (kind !== SYMBOL) return kind === DIGIT;
  if (key === '_') return true;
  const beyond = JOINERS.has(key) && isAttached(tokens, gap + step) ? tokens[at + 2 * step] : null;
  return beyond !== null && (beyond.kind === LETTER || beyond.kind === DIGIT || beyond.key === '_');
}

const classOfCharacter = (character = ' '): number => classOf(character.charCodeAt(0));

const isIdeograph = (character?: string): boolean => classOfCharacter(character) === IDEOGRAPH;

/** A placeholder's underscores count as a word's edge. */
function isWordEdge(character?: string): boolean {
  const kind = classOfCharacter(character);
  return kind === LETTER || kind === DIGIT || kind === IDEOGRAPH || character === '_';
}

/** Drops the spaces beside each new ideograph, and widens the punctuation. */
function joinedWithoutSpaces(parts: readonly string[]): string {
  const trimmed = parts.map((part, at) => {
    if (at % 2 === 1) return part;
    const [before, after] = [parts[at - 1]?.at(-1), parts[at + 1]?.[0]];
    const from = part[0] === ' ' && isIdeograph(before) && isWordEdge(part[1] ?? after) ? 1 : 0;
    const dropsLast = part.endsWith(' ') && isIdeograph(after) && isWordEdge(part.at(-2) ?? before);
    return part.slice(from, dropsLast ? -1 : undefined);
  });
  return trimmed
    .join('')
    .replace(/([,.;:?!])(?: |$|(?=[\r\n]))/g, (_, mark) => WIDE_MARKS[NARROW_MARKS.indexOf(mark)]);
}

/** Puts spaces between words that stood side by side, and narrows the punctuation. */
function joinedWithSpaces(parts: readonly string[]): string {
  return parts
    .filter((part) => part !== '')
    .map((part, at, all) =>
      isWordEdge(all[at - 1]?.at(-1)) && isWordEdge(part[0]) ? ` ${part}` : part,
    )
    .join('')
    .replace(
      /[，。；：？！](?=([^\s）」”])?)/g,
      (mark, next) => NARROW_MARKS[WIDE_MARKS.indexOf(mark)] + (next ? ' ' : ''),
    );
}

/** One direction of a dictionary. The first entry for a phrase wins. */
export class Phrasebook {
  private readonly table: PhraseTable<Entry>;

  constructor(phrases: Phrases) {
    this.table = new PhraseTable(
      phrases.map(([phrase, translation]) => [phrase, { phrase, translation }] as const),
    );
  }

  /** One pass, longest match first, so that no translation is translated again. */
  translate(text: string): string {
    const tokens = tokenize(text);
    /** Text that stays and translations, by turns. */
    const parts: string[] = [];
    let copied = 0;
    let [intoUnspaced, outOfUnspaced] = [false, false];
    for (let at = 0; at < tokens.length; at++) {
      let match = this.table.longestAt(tokens, at);
      if (!match || runsOn(tokens, at, -1)) continue;
      while (match && !this.standsWhole(text, tokens, at, at + match.length - 1)) {
        match = this.table.longestAt(tokens, at, at + match.length - 1);
      }
      if (!match) continue;
      const first = at;
      at += match.length - 1;
      const { phrase, translation } = match.value;
      if (phrase === translation) continue;
      parts.push(
        text.slice(copied, tokens[first].start),
        this.inCase(match.value, text, tokens, first, at),
      );
      copied = tokens[at].end;
      const [wasUnspaced, isUnspaced] = [
        tokens[first].kind === IDEOGRAPH,
        isIdeograph(translation[0]),
      ];
      intoUnspaced ||= isUnspaced && !wasUnspaced;
      outOfUnspaced ||= wasUnspaced && !isUnspaced;
    }
    if (parts.length === 0) return text;
    parts.push(text.slice(copied));
    if (intoUnspaced) return joinedWithoutSpaces(parts);
    return outOfUnspaced ? joinedWithSpaces(parts) : parts.join('');
  }

  private standsWhole(
    text: string,
    tokens: readonly Token[],
    first: number,
    last: number,
  ): boolean {
    return (
      !runsOn(tokens, last, 1) && lineBreaksIn(text, tokens[first].end, tokens[last].start) === 0
    );
  }

  private inCase(
    { phrase, translation }: Entry,
    text: string,
    tokens: readonly Token[],
    first: number,
    last: number,
  ): string {
    const [{ start }, { end }] = [tokens[first], tokens[last]];
    if (isSmallAt(text, start)) return translation;
    const opensSentence = first === 0 || SENTENCE_ENDS.has(tokens[first - 1].key);
    if (!isCapitalAt(text, start)) {
      // A script without capitals: only a whole sentence is known to need one.
      return opensSentence && SENTENCE_ENDS.has(tokens.at(-1)!.key)
        ? capitalized(translation)
        : translation;
    }
    if (hasCapital(text, start + 1, end) && !hasSmall(text, start, end)) {
      return hasSmall(phrase, 0, phrase.length) ? translation.toUpperCase() : translation;
    }
    // The capital of a German noun belongs to the word, not to its place.
    return isCapitalAt(phrase, 0) && !(opensSentence && tokens.length > last - first + 1)
      ? translation
      : capitalized(translation);
  }
}
