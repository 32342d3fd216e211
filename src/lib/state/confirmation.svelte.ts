interface Question {
  title: string;
  detail: string;
  /** The words on the button that goes ahead. */
  action: string;
}

export const confirmation = $state({
  pending: null as (Question & { answer: (agreed: boolean) => void }) | null,
});

export function confirmed(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (agreed: boolean): void => {
      confirmation.pending = null;
      resolve(agreed);
    };
    confirmation.pending = { ...question, answer };
  });
}
