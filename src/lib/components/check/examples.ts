import type { Pair } from '$lib/worker/check-view.js';

function example(name: string, source: string, candidate: string, language = 'en'): Example {
  return { name, pair: { source, candidate, sourceLanguage: 'en', targetLanguage: language } };
}

interface Example {
  name: string;
  pair: Pair;
}

export const EXAMPLES = [
  example(
    'Changed dose',
    'Take metformin 500 mg twice daily.',
    'Take metformin 850 mg twice daily.',
  ),
  example(
    'Dropped negation',
    'The patient has no chest pain.',
    'El paciente tiene dolor torácico.',
    'es',
  ),
  example(
    'Flipped side',
    'There is a fracture of the left wrist.',
    'There is a fracture of the right wrist.',
  ),
  example(
    'Swapped doses',
    'Give aspirin 81 mg and atorvastatin 40 mg.',
    'Give aspirin 40 mg and atorvastatin 81 mg.',
  ),
  example('Moved “no”', 'She has fever but no cough.', 'She has cough but no fever.'),
  example('Wrong side in Chinese', 'Pain in the left knee.', '右膝疼痛。', 'zh'),
  example('Faithful, in Hindi', 'The patient has no fever.', 'रोगी को बुखार नहीं है।', 'hi'),
  example(
    'Faithful rewording',
    'She reports a cough and takes aspirin 81 mg BID.',
    'She describes a cough and takes aspirin 81 mg twice daily.',
  ),
];
