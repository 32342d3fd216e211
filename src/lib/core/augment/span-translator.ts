import { passageOf, sourcePassageOf } from '../guard/inspector.js';
import { packFor } from '../languages/registry.js';
import { translateConcept } from '../languages/terms.js';
import type { Item } from '../protect/item.js';
import { restore, type Masked, type Restored, type Template } from '../protect/placeholders.js';
import type { ReasonCode } from '../reasons.js';
import { IDEOGRAPH, LETTER } from '../text/characters.js';
import { forEachGap } from '../text/gaps.js';
import { capitalized, isCapitalAt, uncapitalized } from '../text/letter-case.js';
import { tokenize, type Token } from '../text/tokens.js';
import { travel, type Attempt, type Route, type Traveller } from './attempts.js';
import { KeptSpans } from './kept-spans.js';
import { UnitWords } from './unit-words.js';
import { countChangedWords } from './word-changes.js';

const REMEMBERED_SPANS = 50_000;
const FINAL_STOP = /[.。।]$/;
const SEPARATED_DIGITS = /\p{Nd}[.,]\p{Nd}/u;

/** Gives each protected item its wording in a one-way translation. */
export class SpanTranslator {
  /** Null where a span's text has no translation that can be trusted. */
  private readonly translations = new Map<string, string | null>();
  private readonly kept: KeptSpans;
  private readonly units: UnitWords;

  constructor(private readonly route: Route) {
    this.kept = new KeptSpans(route.inspector.settings.keep_labels);
    this.units = new UnitWords(route.source, route.target);
  }

  /** Translates, in one batch, the spans among `items` that `surfaceOf` will be asked for. */
  async prepare(items: readonly Item[]): Promise<void> {
    if (this.translations.size > REMEMBERED_SPANS) this.translations.clear();
    const travellers: Traveller[] = [];
    for (const item of items) {
      const text = item.surface;
      if (item.spans.length === 0 || this.translations.has(text) || this.kept.keepingOf(item))
        continue;
      const traveller = this.travellerFor(text);
      if (traveller) travellers.push(traveller);
    }
    await travel(this.route, travellers);
  }

  /** Null refuses the item's sentence. */
  surfaceOf(item: Item): string | null {
    const { inspector, source, target } = this.route;
    if (item.kind === 'measurement') return this.units.translate(item.surface);
    const keeping = item.spans.length > 0 && this.kept.keepingOf(item);
    if (keeping === 'always') return this.asWritten(item.surface);
    const isListed = (): boolean =>
      inspector.protector.glossaryEntry(item.surface, source, target) !== undefined;
    if (item.spans.length === 0 || isListed()) return inspector.surfaceIn(target, item, source);
    return keeping ? this.asWritten(item.surface) : this.translations.get(item.surface)!;
  }

  /** Why an item has no surface. */
  reasonAgainst(item: Item): ReasonCode {
    return this.asWritten(item.surface) === null ? 'number_changed' : 'span_integrity_failed';
  }

  /** The verifier cannot see into a span, where `1.000 mg` would become another dose. */
  private asWritten(text: string): string | null {
    if (!SEPARATED_DIGITS.test(text)) return text;
    const { inspector, source, target } = this.route;
    const passage = { text, language: source, anchors: [] };
    const { reasons } = inspector.judge(passage, { ...passage, language: target }, 'oneWay');
    return reasons.includes('number_changed') ? null : text;
  }

  private travellerFor(surface: string): Traveller | undefined {
    const { inspector, source, target } = this.route;
    const text = surface.trim();
    const accept = (translation: string | null): void => {
      // The capital of a German noun stays behind.
      const isNoun = translation !== text && packFor(source)?.grammar.capitalNouns;
      const wording = translation && isNoun ? uncapitalized(translation) : translation;
      this.translations.set(surface, wording && surface.replace(text, () => wording));
    };
    const { tokens, items } = inspector.protector.protect(text, source, target, []);
    const masked = inspector.placeholders.mask(text, source, items, 0, text.length);
    const words: Token[] = [];
    forEachGap(tokens, items, (from, limit) => {
      for (const token of tokens.slice(from, limit))
        if (token.kind === LETTER || token.kind === IDEOGRAPH) words.push(token);
    });
    if (text === '') return void this.translations.set(surface, surface);
    if (words.length === 0) return void accept(masked.collides ? null : this.withoutWords(masked));

    const concept = translateConcept(text, source, target);
    const known = concept === undefined ? null : this.verifiedConcept(masked, concept);
    accept(known);
    if (masked.collides) return undefined;
    // A translator turns the surname "Ramos" into "Bouquets", and back again.
    const mayBeName = !concept && words.every(({ start }) => isCapitalAt(text, start));
    return {
      masked,
      settle: (attempt) => {
        const translation = this.trusted(masked, tokens, attempt, concept);
        if (mayBeName && translation !== text) return true;
        if (translation) accept(translation);
        return Boolean(translation ?? known);
      },
    };
  }

  /** The translator's wording, if both packs know it as the span's concept or it comes back as the span. */
  private trusted(
    masked: Masked,
    tokens: Token[],
    { out, back }: Attempt,
    concept: string | undefined,
  ): string | null {
    if (!back) return null;
    const { inspector, source, target } = this.route;
    const { text, ranges } = this.restored(masked, out.template!);
    const endsInItem = ranges.some(({ end }) => end === text.length);
    const translation =
      endsInItem || FINAL_STOP.test(masked.text) ? text : text.replace(FINAL_STOP, '').trimEnd();
    const meaning = concept && translateConcept(concept, target, source);
    const isConcept =
      meaning !== undefined && translateConcept(translation, target, source) === meaning;
    const comesBack = (): boolean =>
      back.reasons.length === 0 &&
      countChangedWords(tokens, tokenize(inspector.restore(back.template!, masked, null).text)) ===
        0;
    // Where the packs know better, a word that the translator left alone is not translated.
    const isLeftAlone =
      concept !== undefined &&
      translation === masked.text &&
      inspector.checks.oneWay.has('untranslated');
    return isConcept || (!isLeftAlone && comesBack())
      ? this.verified(masked, { text: translation, ranges })
      : null;
  }

  private restored(masked: Masked, template: Template): Restored {
    return restore(
      template,
      masked.items.map((item) => this.surfaceOf(item)!),
    );
  }

  /** Only a unit or a glossary term in it can change. */
  private withoutWords(masked: Masked): string | null {
    const restored = this.restored(masked, masked.template);
    return restored.text === masked.text
      ? this.asWritten(masked.text)
      : this.verified(masked, restored);
  }

  /** A concept's wording has no place for a glossary term inside the span. */
  private verifiedConcept(masked: Masked, concept: string): string | null {
    if (masked.items.some(({ kind }) => kind === 'clinical_term')) return null;
    const text = isCapitalAt(masked.text, 0) ? capitalized(concept) : concept;
    return this.verified(masked, { text, ranges: [] });
  }

  private verified(masked: Masked, translation: Restored): string | null {
    const { inspector, target } = this.route;
    const candidate = passageOf(masked, translation, target);
    const { reasons } = inspector.judge(sourcePassageOf(masked), candidate, 'oneWay');
    return reasons.length === 0 && translation.text !== '' ? translation.text : null;
  }
}
