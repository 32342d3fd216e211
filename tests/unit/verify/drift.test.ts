import { expect, test } from 'vitest';
import { checkTranslation, TranslationGuard } from '../../../src/lib/index.js';

/** A round trip that goes out unchanged and comes back as `returned`. */
function roundTrip(text, returned) {
  const guard = new TranslationGuard((sent, source) => (source === 'en' ? sent : returned));
  return guard.roundTrip(text, { sourceLanguage: 'en', pivotLanguage: 'es' });
}

test.each([
  ['Denies headache.', 'No headache.'],
  ['She denies nausea.', 'She does not report nausea.'],
  ['She denies nausea.', 'She has no nausea.'],
  ['The scan reveals a cyst.', 'The scan shows a cyst.'],
  ['Severe chest pain was noted.', 'Severe pain in the chest was observed.'],
  ['Left knee pain.', 'Pain of the left knee.'],
])('a round trip may reword: %s', async (text, returned) => {
  expect((await roundTrip(text, returned)).text).toBe(returned);
});

test.each([
  ['He has gout.', 'He had gout.'],
  ['There was no rash.', 'There is no rash.'],
  ['She denied any nausea.', 'She did not nausea.'],
  ['Her lithium level is low.', 'Her lithium is low in the area.'],
  ['Denies headache.', 'It denies headache.'],
  ['Normal breath sounds.', 'Sounds of normal breath.'],
])('a round trip may not drift, though a writer may: %s', async (text, returned) => {
  const languages = { sourceLanguage: 'en', targetLanguage: 'en' };
  expect(checkTranslation(text, returned, languages).accepted).toBe(true);
  expect((await roundTrip(text, returned)).accepted).toBe(false);
});
