import type { Linear, Matrix } from './exported-weights.js';

export interface Norm {
  weight: Float32Array;
  /** Without one, the norm only rescales (T5). */
  bias?: Float32Array;
}

export interface Attention {
  norm: Norm;
  query: Linear;
  key: Linear;
  value: Linear;
  output: Linear;
}

export interface Layer {
  self: Attention;
  cross?: Attention;
  feedForward: { norm: Norm; up: Linear; gate?: Linear; down: Linear };
}

/** How a token and its position enter the encoder or the decoder. */
export interface Embedding {
  tokens: Matrix;
  scale: number;
  positions?: Matrix;
  /** Added to attention scores: for each head, one value per offset from `-MAX_POSITIONS` on. */
  offsetBias?: Float32Array[];
}

export interface Stack {
  embedding: Embedding;
  layers: Layer[];
  finalNorm?: Norm;
}

/** An encoder-decoder transformer, as far as Marian and T5 differ. */
export interface Architecture {
  width: number;
  heads: number;
  normFirst: boolean;
  epsilon: number;
  activation: 'swish' | 'relu' | 'gelu_new';
  scoreScale: number;
  encoder: Stack;
  decoder: Stack;
  /** The output projection for the given tokens only. */
  head(tokens: Int32Array): Linear;
}

export const MAX_POSITIONS = 512;

/** The columns of a projection that belong to the given tokens. */
export function selectColumns(matrix: Matrix, tokens: Int32Array): Matrix {
  const bytes = new Int8Array(matrix.rows * tokens.length);
  for (let row = 0, to = 0; row < matrix.rows; row++) {
    for (const token of tokens) bytes[to++] = matrix.bytes[row * matrix.columns + token];
  }
  const scales = Float32Array.from(tokens, (token) => matrix.scales[token]);
  return { ...matrix, columns: tokens.length, bytes, scales };
}
