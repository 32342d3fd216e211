function grams(text, order) {
  const characters = [...text.replace(/\s/g, '')];
  const counts = new Map();
  for (let at = 0; at + order <= characters.length; at++) {
    const gram = characters.slice(at, at + order).join('');
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

/** Corpus chrF (Popović 2015): character 1- to 6-grams, with recall weighted twice. */
export function chrF(candidates, references) {
  let [precision, recall] = [0, 0];
  for (let order = 1; order <= 6; order++) {
    let [shared, written, wanted] = [0, 0, 0];
    references.forEach((reference, index) => {
      const [ours, theirs] = [grams(candidates[index] ?? '', order), grams(reference, order)];
      for (const count of theirs.values()) wanted += count;
      for (const [gram, count] of ours) {
        written += count;
        shared += Math.min(count, theirs.get(gram) ?? 0);
      }
    });
    precision += shared / written / 6;
    recall += shared / wanted / 6;
  }
  return (500 * precision * recall) / (4 * precision + recall);
}
