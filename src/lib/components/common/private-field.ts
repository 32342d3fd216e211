/** For every field that can hold words from a note: these browser features send text to servers. */
export const PRIVATE_FIELD = {
  spellcheck: false,
  autocomplete: 'off',
  autocorrect: 'off',
  autocapitalize: 'off',
  writingsuggestions: 'false',
  translate: 'no',
} as const;
