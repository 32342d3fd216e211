// Large and awkward input.
import { BACK, commandRun, library, printTable, rate } from './measure.js';

export const MANY_NOTES = 100_000;

export default function measureSizes(workloads, targets) {
  printTable(
    'One note of an awkward shape, both kinds of output, in CPU milliseconds.',
    library('shapes', {}).map(({ shape, tenthMs, wholeMs }) => ({
      Note: shape,
      'A tenth of it': tenthMs,
      'All of it': wholeMs,
    })),
  );
  const input = workloads.kilobyteNotes(MANY_NOTES);
  const { cpuMs, wallMs, megabytes, rows } = commandRun(input, ...BACK);
  printTable('The command on many notes.', [
    {
      Input: input.name,
      'CPU ms': cpuMs,
      'Wall ms': wallMs,
      'k chars/s': rate(input.characters, cpuMs),
      Rows: rows,
      MiB: megabytes,
    },
  ]);
  targets.atMost(`The command on ${input.name}`, megabytes, 1024, ' MiB');
}
