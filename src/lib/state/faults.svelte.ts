/** Only our own errors are shown as they are: another's message could quote a note. */
export function messageOf(error: unknown): string {
  const name = error instanceof Error ? error.name : 'Error';
  if (name === 'InputError') return (error as Error).message;
  if (name === 'NotReadableError' || name === 'NotFoundError') {
    return 'A file could not be read. It may have been moved or changed, or the disk may be full.';
  }
  return `Something unexpected went wrong (${name}). Nothing was lost; please try again.`;
}

/** The one message at the top of the page. */
export const faults = $state({ message: '' });

/** Does something that the user asked for, and shows why if it fails. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  faults.message = '';
  try {
    await action();
  } catch (error) {
    faults.message = messageOf(error);
  }
}
