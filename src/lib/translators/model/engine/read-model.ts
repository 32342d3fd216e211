import { DECODER_FILE, ENCODER_FILE, type ModelFiles } from '../pack/manifest.js';
import { MAX_POSITIONS, type Architecture } from './architecture.js';
import { parseConfig, type Config } from './config.js';
import { ExportedWeights, unexpectedModel } from './exported-weights.js';
import { readMarian } from './marian.js';
import { BLOCK } from './memory.js';
import { readT5 } from './t5.js';

/** Reads a model's files as far as is possible without the runtime, or says what is wrong with them. */
export function readModel(files: ModelFiles): { config: Config; architecture: Architecture } {
  const config = parseConfig(files['config.json']);
  const encoder = new ExportedWeights(files[ENCODER_FILE]);
  const decoder = new ExportedWeights(files[DECODER_FILE]);
  const architecture =
    config.model_type === 'marian'
      ? readMarian(config, encoder, decoder)
      : readT5(config, encoder, decoder);
  encoder.requireAllTaken();
  decoder.requireAllTaken();
  if ((architecture.width / architecture.heads) % BLOCK !== 0) {
    throw unexpectedModel('its attention heads have an unusual size');
  }
  for (const { embedding } of [architecture.encoder, architecture.decoder]) {
    if ((embedding.positions?.rows ?? MAX_POSITIONS) < MAX_POSITIONS) {
      throw unexpectedModel(`it takes fewer than ${MAX_POSITIONS} tokens`);
    }
  }
  return { config, architecture };
}
