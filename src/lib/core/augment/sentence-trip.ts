import { passageOf, sourcePassageOf } from '../guard/inspector.js';
import type { Stage } from '../guard/checks.js';
import type { Leg } from '../guard/legs.js';
import {
  asWritten,
  restore,
  type Masked,
  type Restored,
  type Template,
} from '../protect/placeholders.js';
import { lineBreaksIn } from '../text/layout.js';
import { capitalized, isSmallAt } from '../text/letter-case.js';
import type { Range } from '../text/range.js';
import { tokenize, type Token } from '../text/tokens.js';
import type { Passage } from '../verify/verdict.js';
import { translatedPercent } from '../verify/verify.js';
import type { Attempt, Route, Traveller } from './attempts.js';
import type { LabelledTerms } from './labelled-terms.js';
import type { Sentence } from './sentences.js';
import type { SpanTranslator } from './span-translator.js';
import { countChangedWords, spellTheSame } from './word-changes.js';
import { changedWording, isRefused, keptWording, refusedWording, type Wording } from './wording.js';

/** A route with what each kind of output needs; null for a kind that is not wanted. */
export interface Journey extends Route {
  labelledTerms: LabelledTerms | null;
  spanTranslator: SpanTranslator | null;
}

/** A sentence back in its own language, with other words than it left with. */
interface Rewording {
  restored: Restored;
  tokens: Token[];
  changedWords: number;
  refusal: Wording | null;
}

/** One sentence through one other language, giving its back-translation and its translation. */
export class SentenceTrip implements Traveller {
  backtranslation: Wording | null = null;
  translation: Wording | null = null;
  private passage: Passage | null = null;
  private surfaces: string[] | null = null;

  /** The sentence's tokens must index `masked.text`. */
  constructor(
    readonly sentence: Sentence,
    readonly masked: Masked,
    private readonly journey: Journey,
  ) {}

  /** Settles what needs no translator, once the spans are translated. Says whether that is all. */
  start(): boolean {
    const { sentence, masked } = this;
    const { labelledTerms, spanTranslator } = this.journey;
    if (masked.collides) {
      this.backtranslation = this.translation = refusedWording(sentence, ['placeholder_collision']);
      return true;
    }
    if (spanTranslator) this.translateItems(spanTranslator);
    if (sentence.hasFreeWords) return !labelledTerms && !this.surfaces;
    this.backtranslation = keptWording(sentence, 'frozen', masked.text, null);
    if (this.surfaces) this.translation = this.translated(masked.template);
    return true;
  }

  get canLean(): boolean {
    return this.needsRewording;
  }

  private get needsRewording(): boolean {
    return (
      this.journey.labelledTerms !== null && this.backtranslation?.outcome.status !== 'changed'
    );
  }

  /** The first new wording that passes stands, or else the first outcome. */
  settle({ out, back, leans }: Attempt): boolean {
    const broken = back === null ? out : back.reasons.length > 0 ? back : null;
    const failure = broken && this.legRefusal(broken, broken === out);
    const rewording = broken ? null : this.reworded(back!.template!);
    if (this.needsRewording) {
      const wording =
        failure ?? rewording?.refusal ?? this.backtranslated(out.template!, rewording);
      if (!this.backtranslation || wording.outcome.status === 'changed')
        this.backtranslation = wording;
    }
    if (this.surfaces && isOpen(this.translation) && !leans) {
      const wording = failure ?? rewording?.refusal ?? this.translated(out.template!);
      if (!this.translation || !isRefused(wording)) this.translation = wording;
    }
    return !this.needsRewording && !(this.surfaces && isOpen(this.translation));
  }

  private get source(): Passage {
    return (this.passage ??= sourcePassageOf(this.masked, this.sentence.tokens));
  }

  private translateItems(spanTranslator: SpanTranslator): void {
    const surfaces = this.masked.items.map((item) => spanTranslator.surfaceOf(item));
    if (surfaces.includes(null)) {
      const source = asWritten(this.masked).ranges.filter((_, at) => surfaces[at] === null);
      const reason = spanTranslator.reasonAgainst(this.masked.items[surfaces.indexOf(null)]);
      this.translation = refusedWording(this.sentence, [reason], null, [
        { reason, source, candidate: [] },
      ]);
    } else this.surfaces = surfaces as string[];
  }

  private legRefusal({ template, reasons, problemIndices }: Leg, isOutbound: boolean): Wording {
    const { inspector, target } = this.journey;
    const text =
      template && inspector.restore(template, this.masked, isOutbound ? target : null).text;
    const { ranges } = asWritten(this.masked);
    const source = problemIndices.map((index) => ranges[index]);
    return refusedWording(
      this.sentence,
      reasons,
      text,
      source.length > 0 ? [{ reason: reasons[0], source, candidate: [] }] : [],
    );
  }

  private refusalOf(candidate: Passage, stage: Stage): Wording | null {
    const { sentence, masked } = this;
    const { reasons, findings } = this.journey.inspector.judge(this.source, candidate, stage);
    // Lines with no stop after them may be a list, whose entries must not run together.
    const breaksIn = (text: string): number => lineBreaksIn(text, 0, text.length);
    if (stage !== 'pivot' && !sentence.closed && breaksIn(candidate.text) < breaksIn(masked.text)) {
      reasons.push('content_changed');
    }
    return reasons.length > 0 ? refusedWording(sentence, reasons, candidate.text, findings) : null;
  }

  /** Null where the same words came back and no sign among them changed a fact. */
  private reworded(template: Template): Rewording | null {
    const { masked, sentence } = this;
    if (template === masked.template) return null;
    const restored = this.journey.inspector.restore(template, masked, null);
    const tokens = tokenize(restored.text);
    if (spellTheSame(sentence.tokens, tokens)) return null;
    const changedWords = countChangedWords(sentence.tokens, tokens);
    const refusal = this.refusalOf(
      passageOf(masked, restored, masked.language, tokens),
      'roundTrip',
    );
    return refusal || changedWords > 0 ? { restored, tokens, changedWords, refusal } : null;
  }

  private backtranslated(outbound: Template, rewording: Rewording | null): Wording {
    const { sentence, masked } = this;
    const { inspector, target } = this.journey;
    const pivot = inspector.restore(outbound, masked, target);
    if (!rewording) return keptWording(sentence, 'unchanged', masked.text, pivot.text);
    const passage = passageOf(masked, pivot, target);
    const { restored, changedWords } = rewording;
    return (
      this.unlabelledRefusal(rewording) ??
      this.refusalOf(passage, 'pivot') ??
      changedWording(
        sentence,
        restored,
        pivot.text,
        changedWords,
        translatedPercent(this.source, passage),
      )
    );
  }

  private unlabelledRefusal({ restored, tokens }: Rewording): Wording | null {
    const { sentence, masked } = this;
    const spansOf = ({ ranges }: Restored): Range[] =>
      ranges.filter((_, at) => masked.items[at].spans.length > 0).sort((a, b) => a.start - b.start);
    const candidate = this.journey.labelledTerms!.broughtIn(
      { text: masked.text, tokens: sentence.tokens, spans: spansOf(asWritten(masked)) },
      { text: restored.text, tokens, spans: spansOf(restored) },
    );
    if (candidate.length === 0) return null;
    const reason = 'unlabelled_entity';
    return refusedWording(sentence, [reason], restored.text, [{ reason, source: [], candidate }]);
  }

  /** A translated span that opens the sentence takes its capital. */
  private surfacesIn({ slots: [first] }: Template): string[] {
    const { text, items } = this.masked;
    const surfaces = this.surfaces!;
    if (first?.start !== 0 || isSmallAt(text, 0)) return surfaces;
    const [{ spans, surface }, translation] = [items[first.index], surfaces[first.index]];
    return spans.length === 0 || translation === surface
      ? surfaces
      : surfaces.with(first.index, capitalized(translation));
  }

  private translated(outbound: Template): Wording {
    const { sentence, masked } = this;
    const restored = restore(outbound, this.surfacesIn(outbound));
    const tokens = tokenize(restored.text);
    const passage = passageOf(masked, restored, this.journey.target, tokens);
    const refusal = this.refusalOf(passage, 'oneWay');
    if (refusal) return refusal;
    const changedWords = countChangedWords(sentence.tokens, tokens);
    const wording = changedWording(
      sentence,
      restored,
      restored.text,
      changedWords,
      translatedPercent(this.source, passage),
    );
    // Its own punctuation stands even so: "1,000" as written is another number in German.
    if (changedWords === 0) wording.outcome.status = sentence.hasFreeWords ? 'unchanged' : 'frozen';
    return wording;
  }
}

function isOpen(wording: Wording | null): boolean {
  return wording === null || isRefused(wording);
}
