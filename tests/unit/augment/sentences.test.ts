import { expect, test } from 'vitest';
import { BACK, note, runOn } from './support.js';

// "¦" marks the end of each sentence but the last.
test.each([
  ['en', 'Has fever.¦ No cough!¦  Pain?¦ Yes.'],
  ['en', 'denies fever.¦ takes aspirin.¦ has gout'],
  ['en', 'Seen by Dr. Lee, e.g. for E. coli at 2.5 mg b.i.d. with food.¦ Stable.'],
  ['en', 'Risk was 0. 05 in all.¦ Take 2.¦ 3. Rest.'],
  ['en', 'He said "stop."¦ (It helped.)¦ Then left.'],
  ['en', 'Plan:¦\n1. Start aspirin.¦\n2. Stop warfarin¦\n3) Rest'],
  ['en', 'Plan: 1. Start aspirin.¦ 2. Rest.'],
  ['en', 'Has fever¦\r\nHas cough¦\r\n\r\nno rash'],
  ['en', 'Has fever¦\u2028Has cough.¦\u200f Stable.'],
  ['en', 'Denies fever,\r\nchills or\r\nnight sweats.¦\r\nHas gout.'],
  ['en', 'There is no\nCrohn disease.¦\nDenies:\nfever'],
  ['en', 'THE PATIENT DENIES FEVER, CHILLS, NAUSEA, VOMITING AND NIGHT\nSWEATS.'],
  ['en', 'Denies¦\n- fever¦\n- chills'],
  ['en', 'metformin 500 mg¦\nlisinopril 10 mg'],
  ['en', 'Has {gout. Old gout|PROBLEM}.¦ Stable.'],
  ['zh', '否认发热。¦体温３７．５°C！¦“好。”¦完'],
  ['hi', 'बुखार है।¦ खांसी नहीं है।'],
])('%s: %j', async (language, markedUp) => {
  const record = note(markedUp.replaceAll('¦', ''), { language });
  const { sentences } = await runOn([record], BACK);
  const expected = note(markedUp)
    .text.split('¦')
    .map((sentence) => sentence.replace(/^[\s\u200f]+/, ''));
  expect(sentences.map(({ start, end }) => record.text.slice(start, end))).toEqual(expected);
});
