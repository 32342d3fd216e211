const TIME_TO_START_MS = 60_000;

export function download(name: string, parts: BlobPart[]): void {
  const link = document.createElement('a');
  // With a more specific type, some browsers add their own extension to the name.
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_START_MS);
}
