import type { Question, ReadOptions } from '$lib/formats/source.js';

export const questions = $state({
  pending: null as (Question & { answer: (choice: string | null) => void }) | null,
});

function choose(question: Question): Promise<string | null> {
  return new Promise((resolve) => {
    const answer = (choice: string | null): void => {
      questions.pending = null;
      resolve(choice);
    };
    questions.pending = { ...question, answer };
  });
}

/** Reads files, and asks the user about whatever is unclear in them. Null if they give up. */
export async function readAsking<T extends object>(
  read: (options: ReadOptions) => Promise<T | Question>,
  options: ReadOptions = {},
): Promise<T | null> {
  const result = await read(options);
  if (!('prompt' in result)) return result;
  const choice = await choose(result);
  return choice === null ? null : readAsking(read, { ...options, [result.option]: choice });
}
