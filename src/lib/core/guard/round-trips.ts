import type { Masked, Restored, Template } from '../protect/placeholders.js';
import { spansIn } from '../protect/projection.js';
import { inReportOrder, type ReasonCode } from '../reasons.js';
import { LabelScreen } from '../report/labels.js';
import type { Translator } from '../translator.js';
import type { Passage } from '../verify/verdict.js';
import { passageOf, sourcePassageOf, type Inspector } from './inspector.js';
import { failedLeg, translateAll, type Leg } from './legs.js';
import { publicItems, reportOf, spanMapOf, type RoundTripResult, type Stage } from './results.js';

export function labelScreenOf({ items }: Masked): LabelScreen {
  return new LabelScreen().add(items.flatMap(({ spans }) => spans.map(({ span }) => span)));
}

/** One whole text on its way out and back. */
class Trip {
  result: RoundTripResult | undefined;
  outbound: Template | undefined;
  private pivot: Restored | undefined;
  private readonly source: Passage;
  private warnings: ReasonCode[] = [];
  private calls = 0;

  constructor(
    readonly masked: Masked,
    private readonly inspector: Inspector,
    private readonly pivotLanguage: string,
  ) {
    this.source = sourcePassageOf(masked);
    if (masked.collides) this.finish('forward', failedLeg('placeholder_collision'));
  }

  arrive(output: unknown): void {
    const { inspector, masked, pivotLanguage } = this;
    this.calls++;
    const leg = inspector.readLeg(output, masked);
    if (!leg.template) return this.finish('forward', leg);
    this.outbound = leg.template;
    this.pivot = inspector.restore(leg.template, masked, pivotLanguage);
    const pivot = passageOf(masked, this.pivot, pivotLanguage);
    const { reasons, warnings } = inspector.judge(this.source, pivot, 'pivot');
    this.warnings = warnings;
    leg.reasons.push(...reasons);
    if (leg.reasons.length > 0) this.finish('forward', leg);
  }

  return(output: unknown): void {
    const { inspector, masked } = this;
    this.calls++;
    const leg = inspector.readLeg(output, masked);
    if (!leg.template || leg.reasons.length > 0) return this.finish('backward', leg);
    const back = inspector.restore(leg.template, masked, null);
    const candidate = passageOf(masked, back, masked.language);
    const { reasons, warnings } = inspector.judge(this.source, candidate, 'roundTrip');
    this.warnings = [...this.warnings, ...warnings].filter((code) => !reasons.includes(code));
    this.finish('round_trip', { ...leg, reasons }, back);
  }

  private finish(stage: Stage, { reasons, problemIndices }: Leg, back?: Restored): void {
    const { masked, pivot } = this;
    const accepted = reasons.length === 0;
    const protectedItems = masked.collides ? [] : publicItems(masked);
    const result: RoundTripResult = {
      accepted,
      text: accepted ? back!.text : null,
      spans: accepted ? spansIn(back!, masked.items) : [],
      pivotText: accepted ? pivot!.text : null,
      reasons: inReportOrder(reasons),
      warnings: inReportOrder(this.warnings),
      failedStage: accepted ? null : stage,
      protectedItems,
      spanMap: back ? spanMapOf(protectedItems, { pivot: pivot!, back }) : [],
      problemIndices,
      translatorCalls: this.calls,
      toReport: () => ({
        ...reportOf(result, labelScreenOf(masked)),
        failed_stage: result.failedStage,
      }),
    };
    this.result = result;
  }
}

/** Takes whole texts of one language there and back, with one translator call per leg and text. */
export async function roundTrips(
  inspector: Inspector,
  translator: Translator,
  texts: readonly Masked[],
  pivotLanguage: string,
): Promise<RoundTripResult[]> {
  const { language } = texts[0];
  const trips = texts.map((masked) => new Trip(masked, inspector, pivotLanguage));
  const sent = (trip: Trip): string => trip.masked.template.text;

  const outbound = trips.filter((trip) => !trip.result);
  const pivots = await translateAll(translator, outbound.map(sent), {
    source: language,
    target: pivotLanguage,
  });
  outbound.forEach((trip, at) => trip.arrive(pivots[at]));

  const inbound = outbound.filter((trip) => !trip.result);
  const returns = await translateAll(
    translator,
    inbound.map((trip) => trip.outbound!.text),
    { source: pivotLanguage, target: language, originals: inbound.map(sent) },
  );
  inbound.forEach((trip, at) => trip.return(returns[at]));
  return trips.map((trip) => trip.result!);
}
