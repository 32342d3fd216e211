import {
  selectColumns,
  type Architecture,
  type Attention,
  type Norm,
  type Stack,
} from './architecture.js';
import type { Config } from './config.js';
import { unexpectedModel, type ExportedWeights, type Matrix } from './exported-weights.js';

type MarianConfig = Extract<Config, { model_type: 'marian' }>;

function readStack(
  weights: ExportedWeights,
  config: MarianConfig,
  side: 'encoder' | 'decoder',
): Stack {
  const width = config.d_model;
  const norm = (scope: string): Norm => {
    const [weight, bias] = weights.vectors(`${scope}_layer_norm/`, width);
    if (!bias) throw unexpectedModel(`${scope} has no layer norm`);
    return { weight, bias };
  };
  const attention = (scope: string): Attention => {
    const [query, key, value, output] = ['q', 'k', 'v', 'out'].map((name) =>
      weights.linear(`${scope}/${name}_proj/`, width, width),
    );
    return { norm: norm(scope), query, key, value, output };
  };
  return {
    embedding: {
      tokens: weights.matrix('Gather:', config.vocab_size, width),
      scale: config.scale_embedding ? Math.sqrt(width) : 1,
      positions: weights.matrix('/embed_positions/', undefined, width),
    },
    layers: Array.from({ length: config[`${side}_layers`] }, (_, index) => {
      const scope = `/layers.${index}`;
      const up = weights.linear(`${scope}/fc1/`, width);
      const down = weights.linear(`${scope}/fc2/`, up.columns, width);
      return {
        self: attention(`${scope}/self_attn`),
        cross: side === 'decoder' ? attention(`${scope}/encoder_attn`) : undefined,
        feedForward: { norm: norm(`${scope}/final`), up, down },
      };
    }),
  };
}

/** The exported graph turns the whole tied embedding into floats at every step; this stays in int8. */
function transposeRows(embedding: Matrix, tokens: Int32Array): Matrix {
  const width = embedding.columns;
  const bytes = new Int8Array(width * tokens.length);
  for (let column = 0; column < tokens.length; column++) {
    const from = tokens[column] * width;
    for (let row = 0; row < width; row++) {
      bytes[row * tokens.length + column] = embedding.bytes[from + row];
    }
  }
  const scales = new Float32Array(tokens.length).fill(embedding.scales[0]);
  return { rows: width, columns: tokens.length, bytes, zero: embedding.zero, scales };
}

/** opus-mt. */
export function readMarian(
  config: MarianConfig,
  encoderWeights: ExportedWeights,
  decoderWeights: ExportedWeights,
): Architecture {
  const { d_model: width, decoder_attention_heads: heads, vocab_size: size } = config;
  const decoder = readStack(decoderWeights, config, 'decoder');
  const ownHead = decoderWeights.optionalMatrix('', width, size);
  const [finalLogitsBias] = decoderWeights.vectors('Add:', size);
  return {
    width,
    heads,
    normFirst: false,
    epsilon: 1e-5,
    activation: config.activation_function === 'relu' ? 'relu' : 'swish',
    scoreScale: 1 / Math.sqrt(width / heads),
    encoder: readStack(encoderWeights, config, 'encoder'),
    decoder,
    head: (tokens) => ({
      ...(ownHead
        ? selectColumns(ownHead, tokens)
        : transposeRows(decoder.embedding.tokens, tokens)),
      bias: finalLogitsBias && Float32Array.from(tokens, (token) => finalLogitsBias[token]),
    }),
  };
}
