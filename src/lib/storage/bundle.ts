const LENGTH_BYTES = 4;

/** One blob that holds a JSON header and any number of other blobs, without copying them. */
export function bundle(header: unknown, blobs: readonly Blob[]): Blob {
  const table = new Blob([JSON.stringify({ header, sizes: blobs.map((blob) => blob.size) })]);
  const length = new DataView(new ArrayBuffer(LENGTH_BYTES));
  length.setUint32(0, table.size);
  return new Blob([length, table, ...blobs]);
}

export async function unbundle<Header>(whole: Blob): Promise<{ header: Header; blobs: Blob[] }> {
  const length = new DataView(await whole.slice(0, LENGTH_BYTES).arrayBuffer()).getUint32(0);
  let end = LENGTH_BYTES + length;
  const { header, sizes } = JSON.parse(await whole.slice(LENGTH_BYTES, end).text());
  return { header, blobs: sizes.map((size: number) => whole.slice(end, (end += size))) };
}
