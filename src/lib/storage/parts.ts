/** The stored form of a run: its job is part 0, and each chunk of results is a further part. */
import { newId } from '../worker/new-id.js';
import type { Chunk, Job } from '../worker/views.js';
import { bundle, unbundle } from './bundle.js';

type JobHeader = Omit<Job, 'notes'> & { notes: Omit<Job['notes'], 'files'> & { files: string[] } };
type ChunkHeader = Pick<Chunk, 'first' | 'rowCount' | 'marks'>;

export function jobToPart({ notes, ...rest }: Job): Blob {
  const header: JobHeader = { ...rest, notes: { ...notes, files: notes.files.map((f) => f.name) } };
  return bundle(header, notes.files);
}

export async function partToJob(part: Blob): Promise<Job> {
  const { header, blobs } = await unbundle<JobHeader>(part);
  const files = blobs.map((blob, at) => new File([blob], header.notes.files[at]));
  return { ...header, notes: { ...header.notes, files } };
}

/** Refused wordings are left behind here. */
export function chunkToPart({ first, rowCount, marks, rows, notes }: Chunk): Blob {
  return bundle({ first, rowCount, marks } satisfies ChunkHeader, [rows, notes]);
}

export async function partToChunk(part: Blob): Promise<Chunk> {
  const { header, blobs } = await unbundle<ChunkHeader>(part);
  return { ...header, id: newId(), rows: blobs[0], notes: blobs[1] };
}
