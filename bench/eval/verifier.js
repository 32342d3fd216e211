// What the verifier catches and keeps, through the command with its default settings.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isNegated } from '../../dist/index.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function judge(file) {
  const output = execFileSync(process.execPath, [pathOf('../../dist/cli.js'), 'check', file], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  const verdicts = parseLines(output);
  return parseLines(readFileSync(file, 'utf8')).map((pair, index) => ({
    ...pair,
    right: verdicts[index].accepted === (pair.expect === 'accept'),
  }));
}

function share(pairs, expect) {
  const relevant = pairs.filter((pair) => pair.expect === expect);
  const right = relevant.filter((pair) => pair.right).length;
  if (relevant.length === 0) return '–';
  return `${((100 * right) / relevant.length).toFixed(1)}% (${right}/${relevant.length})`;
}

const GROUPINGS = [
  () => 'all',
  (pair) => (pair.source_language === pair.target_language ? 'same language' : 'across languages'),
  (pair) => `${pair.source_language}>${pair.target_language}`,
  (pair) => pair.category,
];

function printTable(name, pairs) {
  console.log(`\n${name.padEnd(34)}${'caught'.padEnd(22)}kept`);
  for (const groupOf of GROUPINGS) {
    const groups = [...new Set(pairs.map(groupOf))].sort();
    for (const group of groups.length > 1 || groups[0] === 'all' ? groups : []) {
      const members = pairs.filter((pair) => groupOf(pair) === group);
      const [caught, kept] = [share(members, 'reject'), share(members, 'accept')];
      console.log(`  ${group.padEnd(32)}${caught.padEnd(22)}${kept}`);
    }
  }
}

function printNegex(shared) {
  const rows = parseLines(readFileSync(join(shared, 'data/negex/rows.jsonl'), 'utf8'));
  const counts = { found: 0, invented: 0, missed: 0 };
  for (const { text, gold_spans, metadata } of rows) {
    const negated = gold_spans.length > 0 && isNegated(text, gold_spans[0]);
    if (metadata.negation === 'Negated') counts[negated ? 'found' : 'missed']++;
    else if (negated) counts.invented++;
  }
  const f1 = (2 * counts.found) / (2 * counts.found + counts.invented + counts.missed);
  console.log(`\ndata/negex: F1 ${f1.toFixed(3)}`, counts);
}

export default async function evaluateVerifier(shared) {
  const faults = judge(join(shared, 'cases/faults.jsonl'));
  const wrong = faults.filter((pair) => !pair.right).map((pair) => pair.id);
  console.log(`cases/faults: ${faults.length - wrong.length}/${faults.length} right`, ...wrong);
  printTable('first-sight pairs', judge(pathOf('first-sight.jsonl')));
  printTable('cases/pairs', judge(join(shared, 'cases/pairs.jsonl')));
  for (const name of ['tico19', 'demetr', 'bio-mqm']) {
    printTable(`data/${name}`, judge(join(shared, 'data', name, 'pairs.jsonl')));
  }
  printNegex(shared);
  return wrong.length === 0;
}
