import { ask } from '$lib/worker/bridge.js';
import type { Pair } from '$lib/worker/check-view.js';
import type { CheckView } from '$lib/worker/views.js';

/** The pair in "Check a translation". It outlasts a visit to another view. */
export const pair: Pair = $state({
  source: '',
  candidate: '',
  sourceLanguage: 'en',
  targetLanguage: 'en',
});

export function checkPair({ ...copy }: Pair): Promise<CheckView> {
  return ask((engine) => engine.checkPair(copy));
}
