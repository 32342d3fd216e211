import { withDatabase, type PackRecord } from './database.js';

export function listPacks(): Promise<PackRecord[]> {
  return withDatabase((database) => database.getAll('packs'));
}

export function storePack(pack: PackRecord): Promise<void> {
  return withDatabase(async (database) => void (await database.put('packs', pack)));
}

export function deletePack(digest: string): Promise<void> {
  return withDatabase((database) => database.delete('packs', digest));
}
