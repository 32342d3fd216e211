import type { Item } from '../protect/item.js';
import type { ProtectedText } from '../protect/protector.js';
import { Vocabulary } from '../protect/vocabulary.js';
import { DIGIT, IDEOGRAPH, LETTER, SYMBOL } from '../text/characters.js';
import { unitAt } from '../text/code-units.js';
import { lineBreaksIn } from '../text/layout.js';
import { isCapitalAt, isSmallAt } from '../text/letter-case.js';
import type { Range } from '../text/range.js';
import type { Token } from '../text/tokens.js';

export interface Sentence extends Range {
  items: Item[];
  /** All of its tokens, those inside items too. */
  tokens: Token[];
  /** Whether it has a word outside its items. */
  hasFreeWords: boolean;
  /** Whether it ends in a full stop or the like. */
  closed: boolean;
  /** It ends at a line break that may be a wrap, so the next sentence may be the rest of it. */
  mayContinue: boolean;
}

const STOPS = new Set(['.', '!', '?', '。', '।', '॥', '...']);
const CLOSERS = new Set([')', ']', '"', "'", '”', '»', '」', '』']);
const UNFINISHED = new Set([',', '、', '(', '[', '/', '&']);
const LIST_MARKER = /(?:[-–—*•·▪◦‣●#]+[ \t]|[•·▪◦‣●]|\(?(?:\d{1,2}|[a-z])[.)][ \t])/iy;

/** Lines this long may have been wrapped at a margin. An ideograph takes two columns. */
const WRAPPED_LINE = { shortest: 55, longest: 110 };
const SHORT_LINE = 30;
const LONGEST_WRAPPED_SENTENCE = 1500;
const LONGEST_ABBREVIATION = 8;

export function startsListItem(text: string, index: number): boolean {
  LIST_MARKER.lastIndex = index;
  return LIST_MARKER.test(text);
}

/** What lies between a token and the next. */
type Boundary = 'none' | 'stop' | 'line' | 'doubtful line';

class Splitter {
  private readonly text: string;
  private readonly tokens: Token[];
  private readonly vocabulary: Vocabulary;
  /** The first token of the current sentence, and the start of the current line. */
  private first = 0;
  private lineStart = 0;

  constructor(private readonly note: ProtectedText) {
    this.text = note.text;
    this.tokens = note.tokens;
    this.vocabulary = Vocabulary.of(note.language);
  }

  split(): Sentence[] {
    const { text, tokens } = this;
    const { items } = this.note;
    const sentences: Sentence[] = [];
    let [firstItem, nextItem, itemsEnd, hasFreeWords] = [0, 0, 0, false];

    const close = (after: number, boundary: Boundary): void => {
      const own = items.slice(firstItem, nextItem);
      sentences.push({
        start: Math.min(tokens[this.first]?.start ?? Infinity, own[0]?.start ?? Infinity),
        end: Math.max(tokens[after - 1]?.end ?? 0, itemsEnd),
        items: own,
        tokens: tokens.slice(this.first, after),
        hasFreeWords,
        closed: boundary === 'stop',
        mayContinue: boundary === 'doubtful line',
      });
      [this.first, firstItem, hasFreeWords] = [after, nextItem, false];
    };

    for (let at = 0; at < tokens.length; at++) {
      const { kind, end } = tokens[at];
      while (nextItem < items.length && items[nextItem].start < end)
        itemsEnd = items[nextItem++].end;
      if (end > itemsEnd && (kind === LETTER || kind === IDEOGRAPH)) hasFreeWords = true;
      if (at + 1 === tokens.length) break;

      const next = tokens[at + 1].start;
      if (kind !== SYMBOL && (next === end || (next === end + 1 && unitAt(text, end) === 32)))
        continue;
      const breaks = lineBreaksIn(text, end, next);
      const boundary = itemsEnd > next ? 'none' : this.boundaryAfter(at, breaks);
      if (boundary !== 'none') close(at + 1, boundary);
      if (breaks > 0) this.lineStart = next;
    }
    if (nextItem < items.length) [itemsEnd, nextItem] = [items.at(-1)!.end, items.length];
    if (tokens.length + items.length > 0) {
      close(tokens.length, this.stopBefore(tokens.length) < 0 ? 'line' : 'stop');
    }
    return sentences;
  }

  private boundaryAfter(at: number, breaks: number): Boundary {
    const stop = this.stopBefore(at + 1);
    if (stop >= 0 && (breaks > 1 || this.endsSentence(stop, at + 1, breaks))) return 'stop';
    if (breaks === 0) return 'none';
    if (breaks > 1) return 'line';
    const boundary = this.lineEnd(at);
    const length = this.tokens[at].end - this.tokens[this.first].start;
    return boundary === 'none' && length > LONGEST_WRAPPED_SENTENCE ? 'doubtful line' : boundary;
  }

  /** The stop that only closing brackets and quotes part from `tokens[index]`, or -1. */
  private stopBefore(index: number): number {
    let at = index - 1;
    while (at > this.first && at > index - 4 && CLOSERS.has(this.tokens[at].key)) at--;
    return at >= this.first && STOPS.has(this.tokens[at].key) ? at : -1;
  }

  private endsSentence(stop: number, index: number, breaks: number): boolean {
    const { text, tokens } = this;
    const [next, before] = [tokens[index], tokens[stop - 1]];
    if (next.start === tokens[index - 1].end) {
      const needsNoSpace =
        text.charCodeAt(tokens[stop].start) >= 0x3000 || tokens[stop].key === '।';
      const isDecimal = tokens[stop].key === '.' && next.kind === DIGIT && before?.kind === DIGIT;
      return needsNoSpace && !isDecimal && !STOPS.has(next.key) && !CLOSERS.has(next.key);
    }
    if (
      breaks === 0 &&
      (UNFINISHED.has(next.key) ? next.key !== '(' && next.key !== '[' : next.key === ')')
    ) {
      return false;
    }
    if (tokens[stop].key !== '.' || stop === this.first) return stop > this.first;
    const nextIsSmall = isSmallAt(text, next.start);
    if (before.kind === DIGIT) {
      const opensItem = stop - 1 === this.first || tokens[stop - 2].key === ':';
      if (opensItem && before.key.length <= 2) return breaks > 0;
      // Some corpora space their decimals: "p = 0. 05".
      if (next.kind === DIGIT && breaks === 0) return startsListItem(text, next.start);
    } else if (before.kind === LETTER && before.end === tokens[stop].start) {
      const isInitial = before.end - before.start === 1 && before.key.charCodeAt(0) < 0x900;
      if (isInitial || this.vocabulary.nonFinal.has(this.dottedWordBefore(stop))) {
        return breaks > 0 && !nextIsSmall && this.lineEnd(index - 1) === 'line';
      }
      // "q.d. dosing", "500 mg. daily": a short word that we do not know may be an abbreviation.
      if (nextIsSmall && breaks === 0 && before.key.length < 4) {
        return tokens[stop - 2]?.kind !== DIGIT && this.vocabulary.isOrdinary(before.key);
      }
    }
    return true;
  }

  /** `e.g` before its last full stop. */
  private dottedWordBefore(stop: number): string {
    const { tokens } = this;
    let word = tokens[stop - 1].key;
    for (let at = stop - 2; at > 0 && tokens[at].key === '.'; at -= 2) {
      if (tokens[at].end !== tokens[at + 1].start || word.length > LONGEST_ABBREVIATION) break;
      word = `${tokens[at - 1].key}.${word}`;
    }
    return word;
  }

  /** Whether a single line break with no stop before it ends a sentence, or wraps one. */
  private lineEnd(at: number): Boundary {
    const { text, tokens } = this;
    const [last, next] = [tokens[at], tokens[at + 1]];
    if (startsListItem(text, next.start)) return 'line';
    const { connectives } = this.vocabulary;
    const nextIsSmall = isSmallAt(text, next.start);
    const nextIsTitle = isCapitalAt(text, next.start) && isSmallAt(text, next.start + 1);
    // "Allergies: none" and "Vitamin A" end in a word that elsewhere leads on.
    const isAnswer = tokens[at - 1]?.key === ':' || last.end - last.start === 1;
    if (UNFINISHED.has(last.key) || (connectives.has(last.key) && !isAnswer)) return 'none';

    const width = (last.end - this.lineStart) * (next.kind === IDEOGRAPH ? 2 : 1);
    if (nextIsSmall) {
      const isListLine = width < SHORT_LINE && !isCapitalAt(text, this.lineStart);
      const isLeadIn = last.key === ':' || connectives.has(next.key);
      return isListLine && !isLeadIn ? 'doubtful line' : 'none';
    }
    if (last.key === ':' || width < WRAPPED_LINE.shortest || width > WRAPPED_LINE.longest) {
      return 'line';
    }
    return nextIsTitle || last.key === '.' ? 'doubtful line' : 'none';
  }
}

/** Splits a note into sentences. None ends inside a protected item; only white space is left out. */
export function splitSentences(note: ProtectedText): Sentence[] {
  return new Splitter(note).split();
}
