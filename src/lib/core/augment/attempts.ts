import type { Inspector } from '../guard/inspector.js';
import { translateAll, type Leg } from '../guard/legs.js';
import { packFor } from '../languages/registry.js';
import type { Masked } from '../protect/placeholders.js';
import {
  capitalized,
  hasSmall,
  isCapitalAt,
  isSmallAt,
  uncapitalized,
} from '../text/letter-case.js';
import type { Translator } from '../translator.js';

/** One direction of translation, with all that is needed to go there and back. */
export interface Route {
  inspector: Inspector;
  translator: Translator;
  source: string;
  target: string;
}

/** `back` is null where the way out failed. */
export interface Attempt {
  out: Leg;
  back: Leg | null;
  leans: boolean;
}

export interface Traveller {
  masked: Masked;
  /** Says whether it needs no further attempt. */
  settle(attempt: Attempt): boolean;
  /** Whether an attempt that leans towards the original is of use to it. Default: no. */
  canLean?: boolean;
}

const CAPITALS = /\p{Lu}{2}/u;

/** A model capitalises whatever it is given, and a script without capitals loses them. */
function inCaseOf({ template }: Masked, output: unknown, language: string, route: Route): unknown {
  const { text, slots } = template;
  if (typeof output !== 'string' || output === text) return output;
  const { placeholders } = route.inspector;
  const isReturn = language === route.source;
  if (isReturn && !hasSmall(text, 0, text.length) && hasSmall(output, 0, output.length)) {
    const upperCased = (part: string): string => part.toUpperCase();
    if (placeholders.between(text).some((part) => CAPITALS.test(part))) {
      return placeholders.mapBetween(output, upperCased);
    }
  }
  if (slots[0]?.start === 0 || placeholders.opens(output)) return output;
  if (isCapitalAt(text, 0)) return capitalized(output);
  return isSmallAt(text, 0) && !packFor(language)?.grammar.capitalNouns
    ? uncapitalized(output)
    : output;
}

/**
 * Takes texts out and back, all in one batch, and then again with each of the translator's further
 * attempts those that are not settled.
 */
export async function travel(route: Route, travellers: readonly Traveller[]): Promise<void> {
  const { inspector, translator, source, target } = route;
  const attempts = translator.translateBatch ? (translator.attempts ?? 1) : 1;
  let pending = travellers;
  for (let attempt = 0; attempt < attempts && pending.length > 0; attempt++) {
    const leans = translator.leaningAttempts?.includes(attempt) ?? false;
    const going = leans ? pending.filter(({ canLean }) => canLean) : pending;
    const staying = leans ? pending.filter(({ canLean }) => !canLean) : [];
    const texts = going.map(({ masked }) => masked.template.text);
    const pivots = await translateAll(translator, texts, { source, target, attempt });
    const outs = going.map(({ masked }, at) =>
      inspector.readLeg(inCaseOf(masked, pivots[at], target, route), masked),
    );
    const arrived = (_: unknown, at: number): boolean => outs[at].reasons.length === 0;
    const returns = await translateAll(
      translator,
      outs.filter(arrived).map(({ template }) => template!.text),
      { source: target, target: source, attempt, originals: texts.filter(arrived) },
    );
    let next = 0;
    const unsettled = going.filter((traveller, at) => {
      const { masked } = traveller;
      const back = arrived(traveller, at)
        ? inspector.readLeg(inCaseOf(masked, returns[next++], source, route), masked)
        : null;
      return !traveller.settle({ out: outs[at], back, leans });
    });
    pending = staying.concat(unsettled);
  }
}
