import type { Job } from '../job.js';
import type { Cursor } from './network.js';
import { Steerer } from './steerer.js';
import { WORD_START, type Vocabulary } from './vocabulary.js';

const LONGEST_LOOP = 8;
const SPARE_REWINDS = 1;
/** A runner-up further behind than this, about a twelfth as likely, is not a plausible word. */
const WIDEST_DETOUR = 2.5;
const CONTENT_WORD = /^\u2581[\p{L}\p{M}]{4}|^\p{sc=Han}{2}/u;
/** Only in scripts that write words apart. */
const CONTINUES_WORD = /^[\p{sc=Latin}\p{sc=Devanagari}\p{N}]/u;

interface Step {
  token: number;
  /** The text up to and including this token. */
  text: string;
  /** How far behind the chosen token a marker was here. */
  markerGap: number;
  runnerUp?: { token: number; gap: number };
}

function endsInLoop(steps: Step[]): boolean {
  for (let period = 1; period <= LONGEST_LOOP; period++) {
    const needed = Math.max(3 * period, 9);
    let at = steps.length - 1;
    while (at >= period && steps[at].token === steps[at - period].token) at--;
    if (steps.length - 1 - at >= needed) return true;
  }
  return false;
}

/**
 * One translation in the making: greedy, but writing each marker exactly once. A marker that is used
 * up cannot be written again, and one that is missing at the end goes in where it was likeliest.
 */
export class Hypothesis {
  /** The translation, or null for a refusal; undefined while it is being written. */
  result: string | null | undefined;
  private steps: Step[] = [];
  /** The steps before this one are not revisited, so that rewinding ends. */
  private settled = 0;
  private forced: number[] = [];
  private needsNumber = false;
  private rewinds: number;
  private wantsDetour: boolean;
  private readonly marker: RegExp;
  private readonly stem: number[];
  private readonly steerer?: Steerer;

  constructor(
    private readonly job: Job,
    private readonly vocabulary: Vocabulary,
    private readonly maxLength: number,
  ) {
    this.marker = new RegExp(`${job.markers.stem}(\\d+)`, 'g');
    this.stem = vocabulary.splitTarget(job.markers.stem);
    this.rewinds = job.markers.numbers.length + SPARE_REWINDS;
    this.wantsDetour = job.detour;
    this.steerer = job.steering && new Steerer(job.steering, vocabulary);
  }

  get cursor(): Cursor {
    return {
      token: this.steps.at(-1)?.token ?? this.vocabulary.start,
      position: this.steps.length,
    };
  }

  private get text(): string {
    return this.steps.at(-1)?.text ?? '';
  }

  /** Takes the next token, given the scores of the shortlist (which it may change). */
  advance(scores: Float32Array): void {
    if (this.forced.length > 0) return this.force(this.forced.shift()!);
    const { columns, end, unknown } = this.vocabulary;
    this.steerer?.lean(scores, this.steps);
    const best = this.bestOf(scores, (token) => this.allows(token)) ?? unknown;
    const token = this.steerer?.correctPronoun(best, scores) ?? best;
    const gapTo = (other: number): number => scores[columns[best]] - scores[columns[other]];
    const runnerUp = this.wantsDetour ? this.runnerUpTo(token, scores) : undefined;
    this.needsNumber = false;
    this.steps.push({
      token,
      text: this.textWith(token),
      markerGap: gapTo(this.stem[0]),
      runnerUp: runnerUp === undefined ? undefined : { token: runnerUp, gap: gapTo(runnerUp) },
    });

    if (token === unknown) this.result = null;
    else if (token === end) this.finish();
    else if (this.steps.length >= this.maxLength || endsInLoop(this.steps)) this.result = null;
  }

  private bestOf(scores: Float32Array, fits: (token: number) => boolean): number | undefined {
    const { shortlist } = this.vocabulary;
    let best: number | undefined;
    let bestScore = -Infinity;
    for (let column = 0; column < scores.length; column++) {
      if (scores[column] > bestScore && fits(shortlist[column])) {
        best = shortlist[column];
        bestScore = scores[column];
      }
    }
    return best;
  }

  /** Another word in a word's place. Other punctuation, case or articles would only add noise. */
  private runnerUpTo(chosen: number, scores: Float32Array): number | undefined {
    const { pieces } = this.vocabulary;
    if (!CONTENT_WORD.test(pieces[chosen])) return undefined;
    const word = pieces[chosen].toLowerCase();
    return this.bestOf(
      scores,
      (token) =>
        CONTENT_WORD.test(pieces[token]) &&
        pieces[token].toLowerCase() !== word &&
        !this.steerer?.original.includes(token) &&
        this.allows(token),
    );
  }

  private textWith(token: number): string {
    const { end, pieces } = this.vocabulary;
    return this.text + (token === end ? WORD_START : pieces[token]);
  }

  private force(token: number): void {
    const text = this.textWith(token);
    this.steps.push({ token, text, markerGap: Infinity });
    this.settled = this.steps.length;
  }

  private allows(token: number): boolean {
    const { numbers } = this.job.markers;
    if (numbers.length === 0) return true;
    const startsWithDigit = /^\d/.test(this.vocabulary.pieces[token]);
    if (this.needsNumber && !startsWithDigit) return false;
    const text = this.textWith(token);
    const unused = new Set(numbers);
    for (const match of text.matchAll(this.marker)) {
      if (unused.delete(match[1])) continue;
      const isUnfinished = match.index + match[0].length === text.length;
      return isUnfinished && [...unused].some((number) => number.startsWith(match[1]));
    }
    return true;
  }

  private finish(): void {
    const isWhole = (this.text.match(this.marker)?.length ?? 0) >= this.job.markers.numbers.length;
    if (isWhole ? this.takeDetour() : this.insertMarker()) return;
    // A marker that is still missing is left for the guard to name.
    this.result = this.text
      .replaceAll(WORD_START, ' ')
      .replace(/ +(?=[ ]|[.,](?: |$))/g, '')
      .trim();
  }

  /** Goes back to the open step with the least gap and returns it, if there is one. */
  private rewind(gapAt: (step: Step, index: number) => number): Step | undefined {
    const open = this.steps
      .map((step, index) => ({ index, gap: gapAt(step, index) }))
      .filter(({ index, gap }) => index >= this.settled && gap < Infinity)
      .sort((a, b) => a.gap - b.gap);
    return open[0] && this.steps.splice(open[0].index)[0];
  }

  private insertMarker(): boolean {
    if (this.rewinds-- === 0) return false;
    const whole = this.text;
    const isWritten = new RegExp(`^${WORD_START}?${this.marker.source}`);
    const step = this.rewind(({ markerGap }, index) => {
      const rest = whole.slice(this.steps[index - 1]?.text.length ?? 0);
      return CONTINUES_WORD.test(rest) || isWritten.test(rest) ? Infinity : markerGap;
    });
    if (!step) return false;
    this.force(this.stem[0]);
    this.forced = this.stem.slice(1);
    this.needsNumber = true;
    return true;
  }

  private takeDetour(): boolean {
    if (!this.wantsDetour) return false;
    this.wantsDetour = false;
    const widest = WIDEST_DETOUR + (this.job.steering?.lean ?? 0);
    const step = this.rewind(({ runnerUp }) =>
      runnerUp && runnerUp.gap <= widest ? runnerUp.gap : Infinity,
    );
    if (step) this.force(step.runnerUp!.token);
    return step !== undefined;
  }
}
