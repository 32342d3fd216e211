import type { Span } from '../notes.js';
import type { Settings } from '../settings.js';
import { forEachGap } from '../text/gaps.js';
import { findMasks } from '../text/masks.js';
import { Offsets } from '../text/offsets.js';
import { PhraseTable } from '../text/phrases.js';
import { tokenize, type Token } from '../text/tokens.js';
import { generalDetector, type Detector } from './detector.js';
import { detectedItem, type Item, type PlacedSpan } from './item.js';
import type { ProtectedKind } from './kinds.js';

/** A text with its tokens and, sorted and apart from each other, its protected items. */
export interface ProtectedText {
  text: string;
  language: string;
  tokens: Token[];
  items: Item[];
}

/** Overlapping spans become one item that keeps them all. */
function spanItems(text: string, spans: readonly Span[]): Item[] {
  if (spans.length === 0) return [];
  const offsets = new Offsets(text);
  const placed = spans
    .map((span) => ({ ...offsets.rangeInUnits(span), span }))
    .sort((a, b) => a.start - b.start);
  const items: Item[] = [];
  for (let at = 0; at < placed.length;) {
    const { start } = placed[at];
    const members: PlacedSpan[] = [];
    let { end } = placed[at];
    for (; at < placed.length && placed[at].start < end; at++) {
      members.push(placed[at]);
      end = Math.max(end, placed[at].end);
    }
    items.push({
      start,
      end,
      kind: 'annotated_span',
      surface: text.slice(start, end),
      spans: members,
    });
  }
  return items;
}

/** Adds the masks. Of one that a span covers in part, the rest is added. */
function withMasks(text: string, earlier: Item[]): Item[] {
  const items: Item[] = [];
  let next = 0;
  for (const mask of findMasks(text)) {
    for (let start = mask.start; start < mask.end;) {
      while (next < earlier.length && earlier[next].start <= start) items.push(earlier[next++]);
      start = Math.max(start, items.at(-1)?.end ?? 0);
      const end = Math.min(mask.end, earlier[next]?.start ?? Infinity);
      if (start < end) items.push(detectedItem('phi_placeholder', text, start, end));
      start = Math.max(start, end);
    }
  }
  return items.length === 0 ? earlier : items.concat(earlier.slice(next));
}

/** Adds what a detector finds among the whole tokens between the earlier items. */
function withDetected(text: string, tokens: Token[], earlier: Item[], detect: Detector): Item[] {
  const items: Item[] = [];
  forEachGap(tokens, earlier, (from, limit, next) => {
    for (let at = from; at < limit;) {
      const found = detect(at, limit);
      if (found)
        items.push(detectedItem(found[0], text, tokens[at].start, tokens[found[1] - 1].end));
      at = found ? found[1] : at + 1;
    }
    if (next < earlier.length) items.push(earlier[next]);
  });
  return items;
}

/** Finds what the translator must not see. */
export class Protector {
  private readonly kinds: ReadonlySet<ProtectedKind>;
  /** By language pair: each term with its translation, or null for one that stays as written. */
  private readonly termTables = new Map<string, PhraseTable<string | null> | null>();

  constructor(
    private readonly settings: Pick<Settings, 'protected_kinds' | 'protected_terms' | 'glossary'>,
  ) {
    this.kinds = new Set(settings.protected_kinds);
  }

  protect(text: string, language: string, target: string, spans: readonly Span[]): ProtectedText {
    const tokens = tokenize(text);
    let items = spanItems(text, spans);
    if (this.kinds.has('phi_placeholder')) items = withMasks(text, items);
    const terms = this.kinds.has('clinical_term') && this.termsFor(language, target);
    if (terms) {
      items = withDetected(text, tokens, items, (at, limit) => {
        const end = at + (terms.longestAt(tokens, at, limit)?.length ?? 0);
        return end > at ? ['clinical_term', end] : undefined;
      });
    }
    items = withDetected(text, tokens, items, generalDetector(text, tokens, language, this.kinds));
    return { text, language, tokens, items };
  }

  /** The glossary's translation of a whole span or term. */
  glossaryEntry(surface: string, language: string, target: string): string | undefined {
    return this.termsFor(language, target)?.get(surface) ?? undefined;
  }

  private termsFor(language: string, target: string): PhraseTable<string | null> | null {
    const { glossary, protected_terms } = this.settings;
    const pair = glossary[`${language}>${target}`] ? `${language}>${target}` : '';
    if (!this.termTables.has(pair)) {
      const entries = glossary[pair] ?? {};
      // Sorted, since the digest of a glossary does not see the order of two spellings of a term.
      const terms = Object.keys(entries).sort();
      const table = new PhraseTable<string | null>();
      for (const term of protected_terms) table.update(term, () => null);
      for (const term of terms) table.update(term, (first) => first ?? entries[term]);
      this.termTables.set(pair, terms.length + protected_terms.length > 0 ? table : null);
    }
    return this.termTables.get(pair)!;
  }
}
