/** A fault in what the user gave us. Its message is safe to show: it never quotes a note. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly code: 'invalid_input' | 'invalid_config' = 'invalid_input',
  ) {
    super(message);
  }
}
