import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export const RUN_FORMAT_VERSION = 1;

/** What is stored of a run in the open. None of it comes from a note. */
export interface RunRecord {
  format_version: number;
  id: string;
  name: string;
  started_at: number;
  /** Counts the writes of its parts, so that two tabs cannot mix theirs. */
  revision: number;
  notes: number;
  /** Null until every part has been written, so that a half-written run never looks finished. */
  report: string | null;
  fingerprint: string | null;
  /** How its notes and rows are kept: not at all, as they are, or under a passphrase. */
  content: 'none' | 'plain' | 'sealed';
  salt: Uint8Array<ArrayBuffer> | null;
}

export interface PackRecord {
  digest: string;
  name: string;
  licence: string;
  languages: string[];
  file: Blob;
}

interface Schema extends DBSchema {
  runs: { key: string; value: RunRecord };
  /** A run's inputs, then its results a chunk at a time. */
  parts: { key: [runId: string, position: number]; value: Blob };
  packs: { key: string; value: PackRecord };
}

export type Database = IDBPDatabase<Schema>;

/** Each use has its own connection, so that an idle tab never blocks another. */
export async function withDatabase<T>(use: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('clinical-translation-guard', 1, {
    upgrade(created) {
      created.createObjectStore('runs', { keyPath: 'id' });
      created.createObjectStore('parts');
      created.createObjectStore('packs', { keyPath: 'digest' });
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export function eraseEverything(): Promise<void> {
  return withDatabase(async (database) => {
    const stores = [...database.objectStoreNames];
    const transaction = database.transaction(stores, 'readwrite');
    await Promise.all([
      ...stores.map((store) => transaction.objectStore(store).clear()),
      transaction.done,
    ]);
  });
}

/** On file:// and under a sub-path, pages that are not ours can open this database. */
export function isStorageShared({
  protocol,
  pathname,
}: Pick<URL, 'protocol' | 'pathname'>): boolean {
  return protocol === 'file:' || !['/', '/index.html'].includes(pathname);
}

export function describeStorageFault(error: unknown): string {
  if (error instanceof Error && error.name === 'InputError') return error.message;
  return error instanceof Error && error.name === 'QuotaExceededError'
    ? 'There is no room left in this browser’s storage.'
    : 'This browser does not let the page store anything.';
}
