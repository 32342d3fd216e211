import type { Span } from '../notes.js';
import { fold } from '../text/fold.js';

export const WITHHELD_LABEL = '[withheld]';

/** Below this length a Latin text turns up inside labels by chance, so it must be a whole part. */
const SHORTEST_TELLING_TEXT = 3;

/** Finds the labels that contain their own span's text, which would put note text in a report. */
export class LabelScreen {
  private readonly folded = new Map<string, string>();
  private readonly telling = new Set<string>();

  add(spans: readonly Pick<Span, 'label' | 'text'>[]): this {
    for (const { label, text } of spans) {
      if (!this.folded.has(label)) this.folded.set(label, fold(label));
      const [name, surface] = [this.folded.get(label)!, fold(text).trim()];
      if (surface === '' || !name.includes(surface)) continue;
      const byChance = surface.length < SHORTEST_TELLING_TEXT && /^[ -~]+$/.test(surface);
      if (!byChance || name.split(/[^a-z0-9]+/).includes(surface)) this.telling.add(label);
    }
    return this;
  }

  shown(label: string): string {
    return this.telling.has(label) ? WITHHELD_LABEL : label.toWellFormed();
  }
}
