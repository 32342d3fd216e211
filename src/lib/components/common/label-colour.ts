/** Far from the yellow of changed words and the red of refused ones. */
const HUES = [250, 150, 305, 200, 55, 340, 125, 275];

const hueByLabel = new Map<string, number>();

/** Labels take colours in the order they are first shown, so a small label set has no two alike. */
export function hueOf(label: string): number {
  if (!hueByLabel.has(label)) hueByLabel.set(label, HUES[hueByLabel.size % HUES.length]);
  return hueByLabel.get(label)!;
}
