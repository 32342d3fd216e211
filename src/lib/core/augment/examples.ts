import { asTranslator } from '../guard/legs.js';
import { settingsOf, type GuardOptions, type HeldOutOptions } from '../guard/options.js';
import { toEntry } from '../input/entry.js';
import { normalizeLanguage } from '../languages/registry.js';
import type { Note, Span } from '../notes.js';
import type { TranslateFunction, Translator } from '../translator.js';
import type { OutputKind } from './outcome.js';
import { run } from './run.js';
import { sourceIdOf, transformOf, type TrainingItem } from './training-item.js';

export const DEFAULT_TARGET_LANGUAGES: readonly string[] = ['hi', 'te'];

export interface AugmentOptions extends GuardOptions, HeldOutOptions {
  translator?: Translator | TranslateFunction;
  targetLanguages?: readonly string[];
  /** For examples that name no language. Default `en`. */
  sourceLanguage?: string;
  includeTranslations?: boolean;
  includeBacktranslations?: boolean;
  dropIdentical?: boolean;
  keepLabels?: readonly string[];
  containsRealPhi?: boolean;
}

export interface AugmentedExample {
  id: string;
  text: string;
  language: string;
  transform: string;
  goldSpans: Span[];
  sourceId: string;
  sourceLanguage: string;
  toTrainingItem(): TrainingItem;
}

/** The run on a list of examples: whole notes only, and with no threshold for untranslated words. */
export async function augmentExamples(
  seeds: Iterable<unknown>,
  options: AugmentOptions & Required<Pick<AugmentOptions, 'translator'>>,
): Promise<AugmentedExample[]> {
  const {
    translator,
    includeTranslations = true,
    includeBacktranslations = true,
    ...rest
  } = options;
  const outputs: OutputKind[] = [];
  if (includeTranslations) outputs.push('translation');
  if (includeBacktranslations) outputs.push('backtranslation');
  const targetLanguages = options.targetLanguages ?? DEFAULT_TARGET_LANGUAGES;
  if (outputs.length === 0 || targetLanguages.length === 0) return [];
  const disabledChecks = [...(options.disabledChecks ?? []), 'untranslated'];
  const settings = settingsOf({
    ...rest,
    outputs,
    targetLanguages,
    disabledChecks,
    wholeNotesOnly: true,
  });

  const entries = Array.from(seeds, (seed, index) => toEntry(seed, `example ${index}`));
  const examples: AugmentedExample[] = [];
  await run(entries, settings, {
    translator: asTranslator(translator),
    onOutcomes(outcomes) {
      for (const { index, variants } of outcomes) {
        const note = entries[index] as Note;
        for (const { kind, language: target, rows } of variants) {
          const sourceLanguage = normalizeLanguage(note.language ?? settings.source_language);
          for (const { id, text, spans, line } of rows) {
            examples.push({
              id,
              text,
              language: kind === 'translation' ? target : sourceLanguage,
              transform: transformOf(kind, sourceLanguage, target),
              goldSpans: spans,
              sourceId: sourceIdOf(note, index),
              sourceLanguage,
              toTrainingItem: () => JSON.parse(line),
            });
          }
        }
      }
    },
  });
  return examples;
}
