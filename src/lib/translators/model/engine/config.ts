import * as v from 'valibot';
import { unexpectedModel } from './exported-weights.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const shared = {
  d_model: count,
  vocab_size: count,
  eos_token_id: count,
  decoder_start_token_id: count,
};

const ConfigSchema = v.variant('model_type', [
  v.object({
    ...shared,
    model_type: v.literal('marian'),
    encoder_layers: count,
    decoder_layers: count,
    decoder_attention_heads: count,
    activation_function: v.picklist(['swish', 'silu', 'relu']),
    scale_embedding: v.boolean(),
  }),
  v.object({
    ...shared,
    model_type: v.literal('t5'),
    num_layers: count,
    num_decoder_layers: count,
    num_heads: count,
    layer_norm_epsilon: v.number(),
    relative_attention_max_distance: v.optional(count, 128),
    feed_forward_proj: v.literal('gated-gelu'),
    tie_word_embeddings: v.literal(false),
  }),
]);

export type Config = v.InferOutput<typeof ConfigSchema>;

export function parseModelJson<Schema extends v.GenericSchema>(
  name: string,
  file: Uint8Array,
  schema: Schema,
): v.InferOutput<Schema> {
  const text = v.pipe(v.string(), v.parseJson(), schema);
  const result = v.safeParse(text, new TextDecoder().decode(file), { abortEarly: true });
  if (result.success) return result.output;
  const key = v.getDotPath(result.issues[0]);
  throw unexpectedModel(key ? `${name} has an unsupported "${key}"` : `${name} cannot be read`);
}

export const parseConfig = (file: Uint8Array): Config =>
  parseModelJson('config.json', file, ConfigSchema);
