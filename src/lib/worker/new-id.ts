/** Unlike `crypto.randomUUID`, this also works on a plain http address. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
