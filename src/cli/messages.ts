import { InputError } from '../lib/core/errors.js';

const SYSTEM_FAILURES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'it is a file, not a folder',
};

/** One line on standard error. A file name cannot break it or send codes to the terminal. */
export function warn(message: string): void {
  console.error(message.replace(/[\p{Cc}\u2028\u2029]+/gu, ' '));
}

/** Other errors' messages can quote a note, so only their kind and place are told. */
export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { code, syscall, path, name, stack, message } = Object(error) as NodeJS.ErrnoException;
  if (code?.startsWith?.('ERR_PARSE_ARGS')) return `${message.split(/\.\s/)[0]}. See --help.`;
  if (code && syscall) return `${path ?? `Cannot ${syscall}`}: ${SYSTEM_FAILURES[code] ?? code}`;
  const place = /at .*?([\w.-]+:\d+):\d+/.exec(stack?.replace(message, '') ?? '')?.[1];
  return `Unexpected ${name ?? 'failure'}${place ? ` at ${place}` : ''}. Please report this.`;
}
