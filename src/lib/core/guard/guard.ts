import { InputError } from '../errors.js';
import { toEntry } from '../input/entry.js';
import { isNote } from '../notes.js';
import type { Masked, Restored } from '../protect/placeholders.js';
import { spansIn } from '../protect/projection.js';
import { inReportOrder } from '../reasons.js';
import type { TranslateFunction, Translator } from '../translator.js';
import { translatedPercent } from '../verify/verify.js';
import { guardBatch, type BatchOptions, type GuardedBatch } from './batch.js';
import { Inspector, passageOf, sourcePassageOf, type Judgement } from './inspector.js';
import { asTranslator, failedLeg, translateAll } from './legs.js';
import { languageOf, settingsOf, type GuardOptions } from './options.js';
import {
  publicItems,
  reportOf,
  spanMapOf,
  type Protection,
  type RoundTripResult,
  type TranslationResult,
} from './results.js';
import { labelScreenOf, roundTrips } from './round-trips.js';

/** A span as callers write it: `{start, end, label}` or `[start, end, label]`, in code points. */
export type SpanInput =
  | { start: number; end: number; label: string; text?: string; metadata?: Record<string, unknown> }
  | readonly [number, number, string];

interface TextOptions {
  /** Default `en`. */
  sourceLanguage?: string;
  spans?: readonly SpanInput[];
}

/** Wraps a translator, hides the clinical facts from it, and refuses a result in which one changed. */
export class TranslationGuard {
  private readonly translator: Translator;
  private readonly inspector: Inspector;

  constructor(translator: Translator | TranslateFunction, options: GuardOptions = {}) {
    this.translator = asTranslator(translator);
    this.inspector = new Inspector(settingsOf(options));
  }

  /** What the translator would see. `targetLanguage` chooses the glossary. */
  protect(
    text: string,
    options: TextOptions & { language?: string; targetLanguage?: string } = {},
  ): Protection {
    const { language, sourceLanguage = language, targetLanguage, spans } = options;
    const target = targetLanguage ? languageOf(targetLanguage, 'targetLanguage') : '';
    const masked = this.mask(text, { sourceLanguage, spans }, target);
    return { maskedText: masked.template.text, protectedItems: publicItems(masked) };
  }

  async translate(
    text: string,
    options: TextOptions & { targetLanguage: string },
  ): Promise<TranslationResult> {
    const { inspector } = this;
    const target = languageOf(options?.targetLanguage, 'targetLanguage');
    const masked = this.mask(text, options, target);
    const request = { source: masked.language, target };
    const outputs = await translateAll(
      this.translator,
      masked.collides ? [] : [masked.template.text],
      request,
    );
    const leg = masked.collides
      ? failedLeg('placeholder_collision')
      : inspector.readLeg(outputs[0], masked);
    const restored = leg.template && inspector.restore(leg.template, masked, target);
    const judgement = restored && this.judgeLeg(masked, restored, target);
    const reasons = inReportOrder([...leg.reasons, ...(judgement?.reasons ?? [])]);
    const accepted = reasons.length === 0;
    const protectedItems = masked.collides ? [] : publicItems(masked);
    const result: TranslationResult = {
      accepted,
      text: accepted ? restored!.text : null,
      spans: accepted ? spansIn(restored!, masked.items) : [],
      reasons,
      warnings: judgement?.warnings ?? [],
      protectedItems,
      spanMap: restored ? spanMapOf(protectedItems, { target: restored }) : [],
      problemIndices: leg.problemIndices,
      translatorCalls: outputs.length,
      toReport: () => ({
        ...reportOf(result, labelScreenOf(masked)),
        problem_indices: leg.problemIndices,
      }),
    };
    return result;
  }

  /** One call may leave words alone, as a small dictionary does, but not all of them. */
  private judgeLeg(masked: Masked, restored: Restored, target: string): Judgement {
    const [source, candidate] = [sourcePassageOf(masked), passageOf(masked, restored, target)];
    const judgement = this.inspector.judge(
      source,
      candidate,
      target === masked.language ? 'sameLanguage' : 'oneWay',
    );
    if (!judgement.reasons.includes('untranslated') || translatedPercent(source, candidate) === 0)
      return judgement;
    return {
      ...judgement,
      reasons: judgement.reasons.filter((reason) => reason !== 'untranslated'),
    };
  }

  async roundTrip(
    text: string,
    options: TextOptions & { pivotLanguage: string },
  ): Promise<RoundTripResult> {
    const pivot = languageOf(options?.pivotLanguage, 'pivotLanguage');
    const masked = this.mask(text, options, pivot);
    if (masked.language === pivot) {
      throw new InputError('pivotLanguage must differ from sourceLanguage.');
    }
    const [result] = await roundTrips(this.inspector, this.translator, [masked], pivot);
    return result;
  }

  /** Takes each example on a round trip. One that is faulty or held out costs no other. */
  guardExamples(examples: Iterable<unknown>, options: BatchOptions): Promise<GuardedBatch> {
    return guardBatch(this.inspector, this.translator, examples, options);
  }

  private mask(text: string, { sourceLanguage, spans }: TextOptions, target: string): Masked {
    const language = languageOf(sourceLanguage ?? 'en', 'sourceLanguage');
    const note = toEntry({ text, spans }, 'The input is invalid');
    if (!isNote(note)) throw new InputError(`${note.problem}.`);
    return this.inspector.maskWhole(text, language, target, note.spans);
  }
}
