import { checkFileSize } from '$lib/formats/decode.js';
import { isSoughtInFolders } from '$lib/formats/source.js';

/** A copy of a file that stays readable when the original is edited or its USB stick is pulled. */
export async function snapshot(file: File): Promise<File> {
  const name = file.webkitRelativePath || file.name;
  // What else lies in a folder is only counted, so it is neither loaded nor saved with the run.
  if (name.includes('/') && !isSoughtInFolders(name)) return new File([], name);
  checkFileSize(name, file.size);
  return new File([await new Response(file.stream()).blob()], name);
}
