/** Made by vite.model.js. Both are gzipped, in base64. */
declare module 'virtual:model-runtime' {
  export const script: string;
  export const wasm: string;
}

/** The package's entry point would bring every model class with it. */
declare module '@xenova/transformers/src/tokenizers.js' {
  export { PreTrainedTokenizer } from '@xenova/transformers';
}
