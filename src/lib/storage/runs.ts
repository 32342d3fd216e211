import { InputError } from '../core/errors.js';
import { newId } from '../worker/new-id.js';
import { RUN_FORMAT_VERSION, withDatabase, type RunRecord } from './database.js';
import { seal, unseal, type Seal } from './seal.js';

const partsOf = (id: string, first = 0): IDBKeyRange =>
  IDBKeyRange.bound([id, first], [id, Infinity]);

export function newRecord(name: string, notes: number): RunRecord {
  return {
    format_version: RUN_FORMAT_VERSION,
    id: newId(),
    name,
    started_at: Date.now(),
    revision: 0,
    notes,
    report: null,
    fingerprint: null,
    content: 'none',
    salt: null,
  };
}

export async function listRuns(): Promise<RunRecord[]> {
  const runs = await withDatabase((database) => database.getAll('runs'));
  return runs.sort((a, b) => b.started_at - a.started_at);
}

export async function createRun(record: RunRecord): Promise<void> {
  await withDatabase((database) => database.add('runs', record));
}

/**
 * Changes a run's record and replaces its parts from position `first` on, all or nothing. A run that
 * another tab has deleted, or has taken to another revision, is left as it is.
 */
export async function updateRun(
  id: string,
  changes: Partial<RunRecord>,
  {
    parts = [],
    first = Infinity,
    under,
  }: { parts?: Blob[]; first?: number; under?: Seal | null } = {},
): Promise<void> {
  const stored: Blob[] = [];
  for (const part of parts) stored.push(under ? await seal(part, under) : part);
  await withDatabase(async (database) => {
    const transaction = database.transaction(['runs', 'parts'], 'readwrite');
    const write = async (): Promise<void> => {
      const record = await transaction.objectStore('runs').get(id);
      if (!record) throw new InputError('This run was deleted from the saved runs.');
      if (changes.revision !== undefined && changes.revision !== record.revision + 1) {
        throw new InputError('Another tab has changed the saved copy of this run.');
      }
      await Promise.all([
        transaction.objectStore('runs').put({ ...record, ...changes }),
        transaction.objectStore('parts').delete(partsOf(id, first)),
        ...stored.map((part, at) => transaction.objectStore('parts').put(part, [id, first + at])),
      ]);
    };
    await Promise.all([write(), transaction.done]);
  });
}

export async function readParts(record: RunRecord, under: Seal | null): Promise<Blob[]> {
  if (record.format_version > RUN_FORMAT_VERSION) {
    throw new InputError('This run was saved by a newer version of the app. Open it there.');
  }
  const stored = await withDatabase((database) => database.getAll('parts', partsOf(record.id)));
  if (stored.length === 0) throw new InputError('The notes and rows of this run are not stored.');
  const parts: Blob[] = [];
  for (const part of stored) parts.push(under ? await unseal(part, under) : part);
  return parts;
}

export function deleteRun(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['runs', 'parts'], 'readwrite');
    await Promise.all([
      transaction.objectStore('runs').delete(id),
      transaction.objectStore('parts').delete(partsOf(id)),
      transaction.done,
    ]);
  });
}
