import { checkFileSize } from '$lib/formats/decode.js';
import { isSoughtInFolders } from '$lib/formats/source.js';

/** A larger file is left on the disk, to spare memory. */
const LARGEST_COPY_BYTES = 50_000_000;

/** A copy of a file that stays readable when the original is edited or its USB stick is pulled. */
export async function snapshot(file: File): Promise<File> {
  const name = file.webkitRelativePath || file.name;
  // What else lies in a folder is only counted, so it is neither loaded nor saved with the run.
  if (name.includes('/') && !isSoughtInFolders(name)) return new File([], name);
  checkFileSize(name, file.size);
  const content = file.size > LARGEST_COPY_BYTES ? file : await new Response(file.stream()).blob();
  return new File([content], name);
}
