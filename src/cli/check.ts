import { once } from 'node:events';
import { InputError } from '../lib/core/errors.js';
import type { ReasonCode } from '../lib/core/reasons.js';
import { checkTranslation } from '../lib/core/verify/check-translation.js';
import { readPairs, type PairRow } from '../lib/formats/pairs.js';
import { readInputFile } from './disk.js';
import { warn } from './messages.js';
import { parseOptions } from './options.js';

const BUFFER_CHARACTERS = 16_000;

function judge(row: PairRow): { accepted: boolean; reasons: readonly ReasonCode[] } {
  try {
    if ('problem' in row) throw new InputError(row.problem);
    const { source, candidate, ...options } = row.pair;
    const { accepted, reasons } = checkTranslation(source, candidate, options);
    return { accepted, reasons };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`invalid_input: ${row.where}: ${error.message}`);
    return { accepted: false, reasons: ['invalid_input'] };
  }
}

export async function checkCommand(args: string[]): Promise<void> {
  const { positionals } = parseOptions(args, {});
  if (positionals.length === 0) throw new InputError('Name a JSONL file of pairs. See --help.');
  let lines = '';
  for (const file of positionals.map(readInputFile)) {
    for (const row of readPairs(file)) {
      lines += `${JSON.stringify({ id: row.id, ...judge(row) })}\n`;
      if (lines.length < BUFFER_CHARACTERS) continue;
      if (!process.stdout.write(lines)) await once(process.stdout, 'drain');
      lines = '';
    }
  }
  process.stdout.write(lines);
}
