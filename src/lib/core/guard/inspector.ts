import type { Span } from '../notes.js';
import { hasInnerOffsets, type Item } from '../protect/item.js';
import {
  asWritten,
  Placeholders,
  restore,
  type Masked,
  type Restored,
  type Template,
} from '../protect/placeholders.js';
import { Protector } from '../protect/protector.js';
import { inReportOrder, type ReasonCode } from '../reasons.js';
import type { Settings } from '../settings.js';
import { fold } from '../text/fold.js';
import { capitalized, isCapitalAt, isSmallAt } from '../text/letter-case.js';
import type { Token } from '../text/tokens.js';
import type { Anchor, Finding, Passage } from '../verify/verdict.js';
import { verify } from '../verify/verify.js';
import { ASSERTION_CHECKS, checksFor, MODIFIER_CHECKS, type Checks, type Stage } from './checks.js';
import { readLeg, type Leg } from './legs.js';

export interface Judgement {
  reasons: ReasonCode[];
  warnings: ReasonCode[];
  findings: Finding[];
}

/** The verifier reads other items by itself, and must: it compares their values. */
function isAnchor({ kind }: Item): boolean {
  return kind === 'annotated_span' || kind === 'clinical_term';
}

/** A masked text, restored in some language, as the verifier takes it. */
export function passageOf(
  { items }: Masked,
  { text, ranges }: Restored,
  language: string,
  tokens?: readonly Token[],
): Passage {
  const anchors: Anchor[] = [];
  for (let at = 0; at < items.length; at++) {
    if (!isAnchor(items[at])) continue;
    anchors.push({ start: ranges[at].start, end: ranges[at].end, key: fold(items[at].surface) });
  }
  return { text, language, anchors: anchors.sort((a, b) => a.start - b.start), tokens };
}

export function sourcePassageOf(masked: Masked, tokens?: readonly Token[]): Passage {
  return passageOf(masked, asWritten(masked), masked.language, tokens);
}

/** The steps that the guard's calls and the run have in common, under one set of settings. */
export class Inspector {
  readonly protector: Protector;
  readonly placeholders: Placeholders;
  readonly checks: Checks;
  private readonly checksDigits: boolean;

  constructor(readonly settings: Settings) {
    this.protector = new Protector(settings);
    this.placeholders = new Placeholders(settings.placeholder_template);
    this.checks = checksFor(settings);
    this.checksDigits =
      settings.verify_numbers && !settings.disabled_checks.includes('number_changed');
  }

  maskWhole(text: string, language: string, target: string, spans: readonly Span[]): Masked {
    const { items } = this.protector.protect(text, language, target, spans);
    return this.placeholders.mask(text, language, items, 0, text.length);
  }

  readLeg(output: unknown, source: Masked): Leg {
    return readLeg(output, source, this.placeholders, this.checksDigits);
  }

  /** A span or term as the glossary gives it in the target language, else as it is written. */
  surfaceIn(target: string, item: Item, language: string): string {
    const entry = isAnchor(item) && this.protector.glossaryEntry(item.surface, language, target);
    if (!entry || hasInnerOffsets(item)) return item.surface;
    return isCapitalAt(item.surface, 0) && isSmallAt(item.surface, 1) ? capitalized(entry) : entry;
  }

  /** Restores a translation into `target`, or into the source's own language where that is null. */
  restore(template: Template, source: Masked, target: string | null): Restored {
    const surfaces = source.items.map((item) =>
      target === null ? item.surface : this.surfaceIn(target, item, source.language),
    );
    return restore(template, surfaces);
  }

  /** Compares the facts of two texts. A pivot that cannot be checked gives only a warning. */
  judge(source: Passage, candidate: Passage, stage: Stage): Judgement {
    const checks = this.checks[stage === 'roundTrip' ? 'sameLanguage' : stage];
    if (checks.size === 0) return { reasons: [], warnings: [], findings: [] };
    const { findings, unverifiable } = verify(source, candidate, checks, stage === 'roundTrip');
    const reasons = findings.map(({ reason }) => reason);
    let warnings = unverifiable.filter((code) =>
      (code === 'assertion_unverifiable' ? ASSERTION_CHECKS : MODIFIER_CHECKS).some((check) =>
        checks.has(check),
      ),
    );
    if (
      stage !== 'pivot' &&
      this.settings.fail_on_unverifiable &&
      warnings.includes('assertion_unverifiable')
    ) {
      reasons.push('assertion_unverifiable');
      warnings = warnings.filter((code) => code !== 'assertion_unverifiable');
    }
    return { reasons: inReportOrder(reasons), warnings, findings };
  }
}
