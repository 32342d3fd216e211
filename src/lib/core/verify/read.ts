import {
  doubtful,
  isFree,
  mergeMeanings,
  senseOf,
  type Meaning,
  type Sense,
} from '../languages/concepts.js';
import type { LanguagePack } from '../languages/pack.js';
import type { Position } from '../languages/table.js';
import { DIGIT, LETTER, SYMBOL } from '../text/characters.js';
import { findMasks } from '../text/masks.js';
import type { Range } from '../text/range.js';
import { tokenize, type Token } from '../text/tokens.js';
import { canMean, conceptOf, SEPARATORS, type Atom } from './atoms.js';
import { joinNumberWords } from './number-words.js';
import { numeralAt } from './numerals.js';
import { signAt } from './signs.js';
import { stressComparators, stressLabelled } from './stress.js';
import type { Passage } from './verdict.js';

/** A passage before it is read. */
export interface Words {
  pack: LanguagePack;
  tokens: readonly Token[];
}

/** A passage as the verifier understands it. */
export interface Reading extends Words {
  text: string;
  atoms: readonly Atom[];
}

interface Opaque extends Range {
  sense: Sense;
}

interface Step {
  meaning: Meaning;
  length: number;
  pack: LanguagePack;
}

const CLAUSE_ENDS = ['stop', 'but', 'clause'];
const WITH_ROOM = 2;
const SEPARATOR_ROOM = 3;
const CLAUSE_ROOM = 5;
const LINE_BREAK = [senseOf('link', 'comma')];
const LOWER_CASE = /\p{Ll}/u;

/** Anchors, and the masks between them, each to be read as one thing. */
function opaqueRanges({ text, anchors }: Passage): Opaque[] {
  const ranges: Opaque[] = [];
  let from = 0;
  for (const anchor of [...anchors, undefined]) {
    const between = text.slice(from, anchor?.start);
    for (const { start, end } of findMasks(between)) {
      const sense = senseOf('mask', `=${between.slice(start, end)}`);
      ranges.push({ start: from + start, end: from + end, sense });
    }
    if (!anchor) break;
    ranges.push({
      start: anchor.start,
      end: anchor.end,
      sense: senseOf('anchor', `#${anchor.key}`),
    });
    from = anchor.end;
  }
  return ranges;
}

class Reader {
  readonly atoms: Atom[] = [];
  private readonly originalWords: ReadonlySet<string> | undefined;
  private sentence = 0;
  private clause = 0;
  private segment = 0;
  private place = 0;
  private lastNegation: Atom | undefined;
  private afterFiller = false;
  private lastKind = '';

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
    private readonly pack: LanguagePack,
    private readonly original: Words | undefined,
  ) {
    this.originalWords = original && new Set(original.tokens.map((token) => token.key));
  }

  readAll(opaque: readonly Opaque[]): void {
    const { tokens, text } = this;
    let index = 0;
    let lineEnd = text.indexOf('\n');
    for (const range of [...opaque, undefined]) {
      let limit = index;
      while (limit < tokens.length && (!range || tokens[limit].start < range.start)) limit++;
      while (index < limit) {
        const { start, key } = tokens[index];
        if (lineEnd >= 0 && lineEnd < start) {
          // A line that goes on in lower case was only wrapped.
          if (!LOWER_CASE.test(text[start])) this.add(LINE_BREAK, lineEnd, lineEnd + 1, this.pack);
          lineEnd = text.indexOf('\n', start);
        }
        const { meaning, length, pack } = this.stepAt(index, limit);
        index += length;
        const end = tokens[index - 1].end;
        this.add(this.inConcord(meaning, key, pack), start, end, pack);
      }
      if (!range) break;
      this.add([range.sense], range.start, range.end, this.pack);
      while (index < tokens.length && tokens[index].start < range.end) index++;
    }
  }

  /** Words that a translator left in the original language are read with the original's pack. */
  private stepAt(index: number, limit: number): Step {
    const step = this.stepWith(this.pack, index, limit);
    const { key, kind } = this.tokens[index];
    if (!this.original || !this.originalWords!.has(key)) return step;
    const left = this.stepWith(this.original.pack, index, limit);
    if (left.length !== step.length) {
      const isNumber =
        kind === DIGIT && left.meaning.length === 1 && left.meaning[0].kind === 'number';
      return left.length > step.length && !isNumber ? left : step;
    }
    if (kind === DIGIT || kind === SYMBOL) return step;
    if (step.length === 1 && !this.pack.lexicon.asWritten(key)) return left;
    return left.meaning[0].kind === 'unknown'
      ? step
      : { ...step, meaning: mergeMeanings(step.meaning, left.meaning) };
  }

  private stepWith(pack: LanguagePack, index: number, limit: number): Step {
    const { text, tokens } = this;
    const token = tokens[index];
    const phrase = pack.lexicon.phraseAt(tokens, index, limit, this.positionOf(index));
    const numeral =
      token.kind === DIGIT || token.kind === SYMBOL
        ? numeralAt(text, tokens, index, limit, pack.grammar.decimalMark)
        : undefined;
    if (phrase && phrase.length > (numeral?.length ?? 0)) {
      return { meaning: phrase.value, length: phrase.length, pack };
    }
    if (numeral) {
      const isBareMinutes = token.key === '00' && numeral.length === 1;
      const meaning = [senseOf('number', numeral.value, isBareMinutes)];
      return { meaning, length: numeral.length, pack };
    }
    if (token.kind === SYMBOL) {
      const meaning =
        pack.lexicon.asWritten(token.key) ?? signAt(text, tokens, index, pack.grammar);
      return { meaning, length: 1, pack };
    }
    return { meaning: this.wordAt(index, pack), length: 1, pack };
  }

  /** A lone capital inside a sentence names something ("hepatitis A"), whatever else it spells. */
  private wordAt(index: number, pack: LanguagePack): Meaning {
    const { key, kind, start } = this.tokens[index];
    const meaning = pack.meanings.get(this.tokens[index]);
    if (key.length > 1 || kind !== LETTER || key < 'a' || key > 'z') return meaning;
    const letter = senseOf('letter', `=${key}`);
    if (meaning[0].kind === 'unknown') return [letter];
    const previous = this.atoms.at(-1)?.sense;
    const isName =
      this.text[start] !== key &&
      meaning[0].kind === 'filler' &&
      previous !== undefined &&
      !isFree(previous.kind) &&
      LOWER_CASE.test(this.text.slice(this.tokens[index - 1]?.start ?? start, start));
    return isName ? [letter] : mergeMeanings(meaning, [{ ...letter, optional: true }]);
  }

  /** "No toma nada" is one negation, and so is "ne boit pas", whose "ne" alone would be none. */
  private inConcord(meaning: Meaning, key: string, pack: LanguagePack): Meaning {
    const cue = this.lastNegation;
    if (cue?.segment !== this.segment || !pack.grammar.negativeConcord.includes(key))
      return meaning;
    if (!cue.sense.optional)
      return meaning.flatMap((sense) => (sense.kind === 'negation' ? doubtful([sense]) : [sense]));
    cue.sense = { ...cue.sense, optional: false };
    return doubtful(meaning.filter((sense) => sense.kind !== 'negation'));
  }

  private positionOf(index: number): Position | undefined {
    const last = this.atoms.at(-1);
    if (this.afterFiller) return undefined;
    if (!last || (last.sense.kind === 'link' && CLAUSE_ENDS.includes(conceptOf(last))))
      return 'opening';
    const followsNumber = last.sense.kind === 'number' || this.tokens[index - 1]?.key === '/';
    return followsNumber ? 'after-number' : undefined;
  }

  private add(meaning: Meaning, start: number, end: number, pack: LanguagePack): void {
    const { scope, postpositions } = pack.grammar;
    for (const sense of meaning) {
      const { kind, concepts } = sense;
      if (kind === 'filler' && concepts.length === 1 && meaning.length === 1) {
        // "Barrett's esophagus" is one phrase.
        this.afterFiller ||= concepts[0] !== 'possessive';
        if (concepts[0] === 'with') this.place += WITH_ROOM;
        continue;
      }
      if (kind === 'link') this.cross(concepts[0]);
      else if (!isFree(kind) && kind !== 'unit') {
        // Values side by side ("10 to 20") stand equally near to what they are about.
        if (kind !== this.lastKind || kind !== 'number') this.place++;
        this.lastKind = kind;
      }

      const marksRole = kind === 'link' || kind === 'order';
      this.atoms.push({
        start,
        end,
        sense,
        side: sense.side ?? (marksRole ? (postpositions ? 'left' : 'right') : scope),
        sentence: this.sentence,
        clause: this.clause,
        segment: this.segment,
        place: this.place,
        afterFiller: this.afterFiller,
      });
      this.afterFiller = kind === 'filler';
      const isFirstInSegment = this.lastNegation?.segment !== this.segment;
      if (kind === 'negation' && sense === meaning.at(-1) && (isFirstInSegment || !sense.optional))
        this.lastNegation = this.atoms.at(-1);
    }
  }

  private cross(link: string): void {
    const endsClause = CLAUSE_ENDS.includes(link);
    if (!endsClause && !SEPARATORS.includes(link)) return;
    if (link === 'stop') this.sentence++;
    if (endsClause) this.clause++;
    this.segment++;
    const follows = this.atoms.at(-1);
    if (follows?.sense.kind !== 'link' || canMean(follows, 'colon')) {
      this.place += endsClause ? CLAUSE_ROOM : SEPARATOR_ROOM;
    }
  }
}

/** Reads a passage. `original` is the text in another language that it was translated from. */
export function read(passage: Passage, pack: LanguagePack, original?: Words): Reading {
  const { text } = passage;
  const tokens = passage.tokens ?? tokenize(text);
  const reader = new Reader(text, tokens, pack, original);
  reader.readAll(opaqueRanges(passage));
  const atoms = joinNumberWords(text, reader.atoms);
  stressComparators(atoms);
  if (passage.labelled) stressLabelled(atoms, passage.labelled);
  return { text, pack, tokens, atoms };
}
