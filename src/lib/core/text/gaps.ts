import type { Range } from './range.js';
import type { Token } from './tokens.js';

/**
 * Visits the runs of whole tokens before, between and after some sorted ranges. A run is
 * `tokens[from]` up to `tokens[limit]`, and comes before `ranges[next]`.
 */
export function forEachGap(
  tokens: readonly Token[],
  ranges: readonly Range[],
  visit: (from: number, limit: number, next: number) => void,
): void {
  let at = 0;
  for (let next = 0; next < ranges.length; next++) {
    const from = at;
    while (at < tokens.length && tokens[at].end <= ranges[next].start) at++;
    visit(from, at, next);
    while (at < tokens.length && tokens[at].start < ranges[next].end) at++;
  }
  visit(at, tokens.length, ranges.length);
}
