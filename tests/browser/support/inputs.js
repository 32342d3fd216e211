export const file = (name, content) => ({ name, buffer: Buffer.from(content) });

export const jsonl = (rows, name = 'notes.jsonl') =>
  file(name, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));

/** A note with the first occurrence of each term labelled. */
export function note(id, text, labels = {}) {
  const spans = Object.entries(labels).map(([term, label]) => {
    const start = [...text.slice(0, text.indexOf(term))].length;
    return { start, end: start + [...term].length, label, text: term };
  });
  return { id, text, language: 'en', spans };
}

export const NOTES = [
  note('a', 'Zebulon shows fever and takes aspirin 81 mg.', { fever: 'SYMPTOM' }),
  note('b', 'The scan shows a 🙂 sticker and no fracture.', { fracture: 'FINDING' }),
  note('c', 'The film shows swelling of the left knee.', { swelling: 'SYMPTOM' }),
];

/** Enough for several chunks of results. */
export const manyNotes = (length = 2000) =>
  Array.from({ length }, (_, at) =>
    note(
      `n${at}`,
      `Visit ${at}. She reports fever for ${at} hours and the scan shows nothing new.`,
      {
        fever: 'SYMPTOM',
      },
    ),
  );

/** As English, `sin` and `fiebre` are unknown words. On the way back they become "without fever". */
export const REFUSED = note('r', 'She shows a cough. The chart says sin fiebre.', {
  cough: 'SYMPTOM',
});
