import { checkTranslation } from '../core/verify/check-translation.js';
import { inUnits } from './marking.js';
import { emphasised, toSegments, type Segment } from './segments.js';
import type { CheckView } from './views.js';

export interface Pair {
  source: string;
  candidate: string;
  sourceLanguage: string;
  targetLanguage: string;
}

export function checkPair(pair: Pair): CheckView {
  const { accepted, reasons, warnings, findings } = checkTranslation(
    pair.source,
    pair.candidate,
    pair,
  );
  const marked = (side: 'source' | 'candidate'): Segment[] => {
    const ranges = findings.flatMap((finding) => finding[side]);
    return toSegments(pair[side], emphasised(inUnits(pair[side], ranges), 'flagged'));
  };
  return { accepted, reasons, warnings, source: marked('source'), candidate: marked('candidate') };
}
