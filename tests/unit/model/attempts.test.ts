import { describe, expect, it } from 'vitest';
import { parseSettings, run, toEntry } from '../../../src/lib/index.js';
import { WorkerPool } from '../../../src/lib/translators/model/pool.js';
import { expose } from 'comlink';

/** `returns` holds what comes back at each attempt; the way out is always the same. */
async function rowsFrom(returns, leaningAttempts) {
  const translator = {
    attempts: returns.length,
    leaningAttempts,
    translate: (text) => text,
    translateBatch: async (texts, source, _, attempt) =>
      texts.map(() => (source === 'en' ? 'El paciente refiere dolor.' : returns[attempt])),
  };
  const kinds = [];
  await run([toEntry({ id: 'a', text: 'The patient reports pain.' }, 'row')], parseSettings({}), {
    translator,
    onOutcomes: ([{ variants }]) =>
      void kinds.push(...variants.filter(({ rows }) => rows.length).map(({ kind }) => kind)),
  });
  return kinds;
}

describe('further attempts', () => {
  const [wrong, same, reworded] = ['denies', 'reports', 'describes'].map(
    (verb) => `The patient ${verb} pain.`,
  );

  it('rescue a refused or an unchanged sentence', async () => {
    expect(await rowsFrom([wrong, reworded], [])).toEqual(['translation', 'backtranslation']);
    expect(await rowsFrom([same, reworded], [])).toEqual(['translation', 'backtranslation']);
  });

  it('never vouch for a translation when they lean towards the original', async () => {
    expect(await rowsFrom([wrong, reworded], [1])).toEqual(['backtranslation']);
  });
});

describe('a failing worker', () => {
  function runOn(load) {
    const { port1, port2 } = new MessageChannel();
    expose({ load }, port2);
    const pool = new WorkerPool([port1]);
    const work = pool.run({ model: 'm', batchSize: 1 }, {}, [{ text: 'Jane Doe' }], () => {});
    return { pool, work: work.finally(() => port1.close()) };
  }
  const outOfMemory = {
    name: 'InputError',
    message: expect.stringMatching(/^The model stopped.*memory[^"]*$/),
  };

  it('stops the run when an allocation fails', async () => {
    await expect(runOn(() => new Float32Array(2 ** 50)).work).rejects.toMatchObject(outOfMemory);
  });

  it('stops the run when it dies without an answer', async () => {
    const { pool, work } = runOn(() => new Promise(() => {}));
    pool.reportCrash();
    await expect(work).rejects.toMatchObject(outOfMemory);
  });
});
