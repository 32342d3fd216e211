import {
  MAX_POSITIONS,
  selectColumns,
  type Architecture,
  type Attention,
  type Norm,
  type Stack,
} from './architecture.js';
import type { Config } from './config.js';
import { unexpectedModel, type ExportedWeights, type Matrix } from './exported-weights.js';

type T5Config = Extract<Config, { model_type: 't5' }>;

/** T5's buckets grow logarithmically. Whole-number powers, unlike Math.log, agree in every engine. */
function bucketOf(distance: number, buckets: number, maxDistance: number): number {
  const exact = buckets / 2;
  if (distance < exact) return distance;
  const power = (base: number, exponent: number): bigint => BigInt(base) ** BigInt(exponent);
  const reaches = (step: number): boolean =>
    power(distance, exact) * power(exact, step) >= power(maxDistance, step) * power(exact, exact);
  let step = 0;
  while (step < exact - 1 && reaches(step + 1)) step++;
  return exact + step;
}

function offsetBias(table: Matrix, bothWays: boolean, maxDistance: number): Float32Array[] {
  const perSide = bothWays ? table.rows / 2 : table.rows;
  const buckets = Array.from({ length: 2 * MAX_POSITIONS }, (_, index) => {
    const offset = index - MAX_POSITIONS;
    return (
      bucketOf(Math.abs(offset), perSide, maxDistance) + (bothWays && offset > 0 ? perSide : 0)
    );
  });
  return Array.from(table.scales, (scale, head) =>
    Float32Array.from(
      buckets,
      (bucket) => (table.bytes[bucket * table.columns + head] - table.zero) * scale,
    ),
  );
}

function readStack(weights: ExportedWeights, config: T5Config, side: 'encoder' | 'decoder'): Stack {
  const width = config.d_model;
  const isDecoder = side === 'decoder';
  const norm = (scope: string): Norm => {
    const [weight] = weights.vectors(scope, width);
    if (!weight) throw unexpectedModel(`${scope} is missing`);
    return { weight };
  };
  const attention = (scope: string, kind: string): Attention => {
    const [query, key, value, output] = ['q', 'k', 'v', 'o'].map((name) =>
      weights.linear(`${scope}/${kind}/${name}/`, width, width),
    );
    return { norm: norm(`${scope}/layer_norm/`), query, key, value, output };
  };
  const table = weights.matrix('/relative_attention_bias/', undefined, config.num_heads);
  return {
    embedding: {
      tokens: weights.matrix('Gather:', config.vocab_size, width),
      scale: 1,
      offsetBias: offsetBias(table, !isDecoder, config.relative_attention_max_distance),
    },
    layers: Array.from(
      { length: isDecoder ? config.num_decoder_layers : config.num_layers },
      (_, index) => {
        const last = `/block.${index}/layer.${isDecoder ? 2 : 1}`;
        const up = weights.linear(`${last}/DenseReluDense/wi_0/`, width);
        return {
          self: attention(`/block.${index}/layer.0`, 'SelfAttention'),
          cross: isDecoder ? attention(`/block.${index}/layer.1`, 'EncDecAttention') : undefined,
          feedForward: {
            norm: norm(`${last}/layer_norm/`),
            up,
            gate: weights.linear(`${last}/DenseReluDense/wi_1/`, width, up.columns),
            down: weights.linear(`${last}/DenseReluDense/wo/`, up.columns, width),
          },
        };
      },
    ),
    finalNorm: norm('/final_layer_norm/'),
  };
}

/** flan-t5. */
export function readT5(
  config: T5Config,
  encoderWeights: ExportedWeights,
  decoderWeights: ExportedWeights,
): Architecture {
  const head = decoderWeights.matrix('/lm_head/', config.d_model, config.vocab_size);
  return {
    width: config.d_model,
    heads: config.num_heads,
    normFirst: true,
    epsilon: config.layer_norm_epsilon,
    activation: 'gelu_new',
    scoreScale: 1,
    encoder: readStack(encoderWeights, config, 'encoder'),
    decoder: readStack(decoderWeights, config, 'decoder'),
    head: (tokens) => selectColumns(head, tokens),
  };
}
