import { classOf, DIGIT, isWordCharacterAt } from '../text/characters.js';
import { canMean, conceptOf, finding, type Atom } from './atoms.js';
import type { Pairing } from './pairing.js';
import { reasonFor } from './policy.js';
import type { Reading } from './read.js';
import type { Finding } from './verdict.js';

/** Each number keeps its unit, with nothing added to it (`5 mg` is not `5 mg/kg`). */
export function compareUnits({ source, partners, units, sameLanguage }: Pairing): Finding[] {
  const attached = new Set([...units.values()].flat());
  return source.atoms.flatMap((number) => {
    const partner = partners.get(number);
    if (!partner || number.sense.optional || partner.sense.optional) return [];
    const [before = [], after = []] = [units.get(number), units.get(partner)];
    if (before.length > 0 && after.length > 0) {
      const isSame =
        before.length === after.length &&
        before.every((unit, at) =>
          unit.sense.concepts.some((concept) => canMean(after[at], concept)),
        );
      return isSame ? [] : [finding(reasonFor(before[0].sense.kind), before, after)];
    }
    // A range may name its unit once, but a unit that follows no number at all has come loose.
    const unit = before[0]?.sense.kind === 'unit' ? partners.get(before[0]) : undefined;
    return sameLanguage && unit && !attached.has(unit)
      ? [finding('unit_changed', before, [unit])]
      : [];
  });
}

const JOINER = /^\s?[-–/:x×^]\s?$/;

/** Numbers joined into a ratio, range or time, keyed by their values in order. */
function joinedNumbers({ text, atoms }: Reading): Map<string, Atom[]> {
  const numbers = atoms.filter(
    ({ sense, start }) => sense.kind === 'number' && classOf(text.codePointAt(start)!) === DIGIT,
  );
  const joined = new Map<string, Atom[]>();
  let run: Atom[] = [];
  numbers.forEach((number, at) => {
    run.push(number);
    const next = numbers[at + 1];
    if (next && next.start - number.end <= 3 && JOINER.test(text.slice(number.end, next.start)))
      return;
    if (run.length > 1) joined.set(run.map(conceptOf).join(' '), run);
    run = [];
  });
  return joined;
}

/** `120/80` is not `80/120`. Across languages, the parts of a date may change their order. */
export function compareRatios({ source, candidate, sameLanguage }: Pairing): Finding[] {
  const [before, after] = [joinedNumbers(source), joinedNumbers(candidate)];
  const sorted = (key: string): string => key.split(' ').sort().join(' ');
  const reordered = new Map(
    [...after].filter(([key]) => !before.has(key)).map(([key, run]) => [sorted(key), run]),
  );
  return [...before].flatMap(([key, run]) => {
    const other = after.has(key) ? undefined : reordered.get(sorted(key));
    return other && (sameLanguage || run.length === 2)
      ? [finding('number_changed', run, other)]
      : [];
  });
}

/** No letter or digit has been glued to an anchor, or parted from it: `non` + `asthma`. */
export function compareEdges(source: Reading, candidate: Reading): Finding[] {
  // Without spaces, words touch as a matter of course.
  if (!source.pack.grammar.spaced || !candidate.pack.grammar.spaced) return [];
  const anchorsOf = ({ atoms }: Reading): Atom[] =>
    atoms.filter(({ sense }) => sense.kind === 'anchor');
  const touches = (text: string, { start, end }: Atom): number =>
    Number(isWordCharacterAt(text, start - 1)) + 2 * Number(isWordCharacterAt(text, end));
  const arrived = new Map(anchorsOf(candidate).map((atom) => [conceptOf(atom), atom]));
  return anchorsOf(source).flatMap((atom) => {
    const partner = arrived.get(conceptOf(atom));
    return partner && touches(source.text, atom) !== touches(candidate.text, partner)
      ? [finding('span_integrity_failed', [atom], [partner])]
      : [];
  });
}
