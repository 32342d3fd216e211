import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { checkFileSize } from '../lib/formats/decode.js';
import {
  extensionOf,
  isSoughtInFolders,
  withoutExtension,
  type InputFile,
} from '../lib/formats/source.js';
import { Staging } from './staging.js';

/** As readers and messages name a file. */
function nameOf(path: string): string {
  return path.replaceAll(sep, '/');
}

export function readInputFile(path: string): InputFile {
  checkFileSize(path, statSync(path).size);
  try {
    return { name: nameOf(path), bytes: readFileSync(path), chosen: true };
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

/** `seen` holds real paths, so that links lead neither in circles nor to one file twice. */
function filesUnder(folder: string, seen: Set<string>): InputFile[] {
  return readdirSync(folder)
    .sort()
    .flatMap((entry) => {
      const path = join(folder, entry);
      if (entry.startsWith('.') || !isNew(path, seen)) return [];
      const stats = statSync(path);
      if (stats.isDirectory()) return filesUnder(path, seen);
      if (stats.isFile() && isSoughtInFolders(entry))
        return { ...readInputFile(path), chosen: false };
      return { name: nameOf(path), bytes: new Uint8Array() };
    });
}

function isNew(path: string, seen: Set<string>): boolean {
  return seen.size < seen.add(statSync(path).isFIFO() ? path : realpathSync(path)).size;
}

/** One half of a brat pair stands for both. */
function withBratPartner(path: string): string[] {
  const extension = { txt: 'ann', ann: 'txt' }[extensionOf(path)];
  const partner = `${withoutExtension(path)}.${extension}`;
  return typeof extension === 'string' && existsSync(partner) ? [path, partner] : [path];
}

/** The files, and those in the folders. A run's own output folder is not looked into. */
export function readInputFiles(paths: readonly string[], outputFolder?: string): InputFile[] {
  const seen = new Set<string>();
  return paths.flatMap(withBratPartner).flatMap((path) => {
    if (!statSync(path).isDirectory()) return isNew(path, seen) ? readInputFile(path) : [];
    if (outputFolder && existsSync(outputFolder)) isNew(outputFolder, seen);
    // Readers tell a file found in a folder by the folder in its name, which `.` would not give.
    return filesUnder(join(path, 'x').includes(sep) ? path : resolve(path), seen);
  });
}

export async function writeFileAtomically(path: string, bytes: Uint8Array): Promise<void> {
  await Staging.use(dirname(path), async (staging) => {
    await staging.write(basename(path), [bytes]);
  });
}
