import { barePack, packFor } from '../languages/registry.js';
import { REASON_CODES, type ReasonCode } from '../reasons.js';
import { ASSERTION_AXES } from '../settings.js';
import { tokenize } from '../text/tokens.js';
import { alignedBlocks } from './blocks.js';
import { compareBlock, sayTheSame } from './compare.js';
import { countNegations, negationsIn } from './negation-count.js';
import { POLICIES } from './policy.js';
import { compareEdges } from './quantities.js';
import { read, type Reading, type Words } from './read.js';
import { compareLanguages, leftOver } from './untranslated.js';
import type { Finding, Passage, Verdict } from './verdict.js';

const REPORTED = [
  ...Object.values(POLICIES).map(({ reason }) => reason),
  'value_moved',
  'untranslated',
];

/** Every reason that the verifier can give. */
export const VERIFIER_CHECKS: readonly ReasonCode[] = REASON_CODES.filter((code) =>
  REPORTED.includes(code),
);

const NEED_NO_PACK: readonly ReasonCode[] = [
  'number_changed',
  'protected_item_dropped',
  'span_integrity_failed',
];
const MODIFIERS = ['laterality', 'severity', 'position'] as const;

const tokenized = new WeakMap<Passage, Words>();
const readings = new WeakMap<Passage, Reading>();

function wordsOf(passage: Passage): Words {
  const pack = packFor(passage.language) ?? barePack();
  if (passage.tokens) return { pack, tokens: passage.tokens };
  if (!tokenized.has(passage)) tokenized.set(passage, { pack, tokens: tokenize(passage.text) });
  return tokenized.get(passage)!;
}

function readingOf(passage: Passage, original?: Words): Reading {
  let reading = readings.get(passage);
  if (!reading) {
    const { pack, tokens } = wordsOf(passage);
    reading = read(passage.tokens ? passage : { ...passage, tokens }, pack, original);
    readings.set(passage, reading);
  }
  return reading;
}

/** A pivot need only keep its negations. What they are about is judged when it has come back. */
function keepsNegations(source: Passage, pivot: Passage): boolean {
  const [known, original] = [readings.get(source), wordsOf(source)];
  const count = known ? negationsIn(known) : countNegations(source, original);
  return count === countNegations(pivot, wordsOf(pivot), original);
}

function unverifiable(
  source: Passage,
  candidate: Passage,
  checks: ReadonlySet<ReasonCode>,
): ReasonCode[] {
  if (packFor(source.language) && packFor(candidate.language)) return [];
  const isChecked = (kind: keyof typeof POLICIES): boolean => checks.has(POLICIES[kind].reason);
  const mayHaveModifier = (kind: (typeof MODIFIERS)[number]): boolean =>
    !packFor(source.language) || readingOf(source).atoms.some(({ sense }) => sense.kind === kind);
  return [
    ...(ASSERTION_AXES.some(isChecked) ? (['assertion_unverifiable'] as const) : []),
    ...(MODIFIERS.filter(isChecked).some(mayHaveModifier)
      ? (['modifier_unverifiable'] as const)
      : []),
  ];
}

/** Reads both passages into facts and reports where they differ, for the reasons in `checks`. */
export function verify(
  source: Passage,
  candidate: Passage,
  checks: ReadonlySet<ReasonCode>,
  isRoundTrip = false,
): Verdict {
  const verdict = { findings: [], unverifiable: unverifiable(source, candidate, checks) };
  const sameLanguage = source.language === candidate.language;
  const isUnchanged =
    sameLanguage &&
    source.text === candidate.text &&
    source.anchors.every(({ key }, index) => key === candidate.anchors[index]?.key);
  if (isUnchanged || checks.size === 0) return verdict;

  const onlyNegation = checks.size === 1 && checks.has('negation_changed');
  if (onlyNegation && !sameLanguage && keepsNegations(source, candidate)) return verdict;

  const before = readingOf(source);
  const after = readingOf(candidate, sameLanguage ? undefined : before);
  const blocks = sayTheSame(before, after) ? [] : alignedBlocks(before, after);
  const findings = [
    ...compareEdges(before, after),
    ...blocks.flatMap((block) => compareBlock(...block, isRoundTrip)),
    ...(!sameLanguage && checks.has('untranslated') ? compareLanguages(before, after) : []),
  ];
  const havePacks = packFor(source.language) && packFor(candidate.language);
  const isWanted = ({ reason }: Finding): boolean =>
    checks.has(reason) && (havePacks !== undefined || NEED_NO_PACK.includes(reason));
  return { ...verdict, findings: findings.filter(isWanted) };
}

/** The share of the source's ordinary words that are no longer in its language, from 0 to 100. */
export function translatedPercent(source: Passage, candidate: Passage): number {
  const { ordinary, left } = leftOver(readingOf(source), wordsOf(candidate));
  return ordinary === 0 ? 100 : Math.round((100 * (ordinary - left.length)) / ordinary);
}
