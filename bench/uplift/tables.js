import { printTable } from '../speed/measure.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

/** Mean and sample standard deviation. */
function spread(values) {
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return `${centre.toFixed(1)} ± ${Math.sqrt(variance).toFixed(1)}`;
}

const signed = (value) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;

/** Each size's first cell is its baseline. */
export function printScores(cells) {
  const rows = cells.map(({ size, name, rows, scores }) => {
    const all = (measure, among = scores) => among.map((score) => score[measure]);
    const baseline = cells.find((cell) => cell.size === size).scores;
    return {
      Abstracts: size,
      Added: name,
      Rows: rows.length,
      F1: spread(all('f1')),
      Gain: scores === baseline ? '' : signed(mean(all('f1')) - mean(all('f1', baseline))),
      Precision: mean(all('precision')).toFixed(1),
      Recall: mean(all('recall')).toFixed(1),
      'F1 by seed': all('f1')
        .map((f1) => f1.toFixed(1))
        .join(', '),
    };
  });
  printTable('Disease mentions in the test split, exact match', rows);
}

export function printWording(cells) {
  const rows = cells
    .filter(({ report }) => report)
    .map(({ size, name, report: { totals } }) => ({
      Abstracts: size,
      Added: name,
      Sentences: sum(Object.values(totals.sentences)),
      Reworded: totals.sentences.changed,
      Refused: totals.sentences.refused,
    }));
  printTable('New wording in the added rows', rows);
}
