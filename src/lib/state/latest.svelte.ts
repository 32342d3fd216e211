import { getAbortSignal } from 'svelte';
import { faults, messageOf } from './faults.svelte.js';

/**
 * The answer to the newest question, asked again whenever the state that `question` reads changes.
 * The last answer stays until the next arrives, so the page does not flicker.
 */
export function latest<T>(question: (signal: AbortSignal) => Promise<T> | undefined): {
  readonly value?: T;
} {
  let value = $state.raw<T>();
  $effect(() => {
    const signal = getAbortSignal();
    Promise.resolve(question(signal)).then(
      (answer) => signal.aborted || (value = answer),
      (error) => signal.aborted || (faults.message = messageOf(error)),
    );
  });
  return {
    get value() {
      return value;
    },
  };
}
