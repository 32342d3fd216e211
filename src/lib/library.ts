import {
  augmentExamples,
  type AugmentedExample,
  type AugmentOptions,
} from './core/augment/examples.js';
import type { BatchOptions, GuardedBatch } from './core/guard/batch.js';
import { TranslationGuard } from './core/guard/guard.js';
import type { GuardOptions } from './core/guard/options.js';
import type { TranslateFunction, Translator } from './core/translator.js';
import { DictionaryTranslator } from './translators/dictionary.js';

/** Shared, so that its phrase tables are built once. */
const builtInDictionary = new DictionaryTranslator();

export interface GuardBatchOptions extends BatchOptions, GuardOptions {
  /** Default: the built-in dictionary. */
  translator?: Translator | TranslateFunction;
}

/** Takes each example on a guarded round trip. */
export async function guardRoundTripExamples(
  examples: Iterable<unknown>,
  options: GuardBatchOptions,
): Promise<GuardedBatch> {
  const {
    translator = builtInDictionary,
    pivotLanguage,
    defaultLanguage,
    heldoutEvalIds,
    heldoutEvalTexts,
    heldoutEvalGroups,
    ...guardOptions
  } = options;
  const batchOptions = {
    pivotLanguage,
    defaultLanguage,
    heldoutEvalIds,
    heldoutEvalTexts,
    heldoutEvalGroups,
  };
  return new TranslationGuard(translator, guardOptions).guardExamples(examples, batchOptions);
}

/** Translated and back-translated copies of span-annotated examples. */
export function augmentSpanAnnotatedExamples(
  seeds: Iterable<unknown>,
  options: AugmentOptions = {},
): Promise<AugmentedExample[]> {
  return augmentExamples(seeds, {
    ...options,
    translator: options.translator ?? builtInDictionary,
  });
}
