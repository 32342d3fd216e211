import * as v from 'valibot';
import { InputError } from '../../../core/errors.js';

export const PACK_FORMAT_VERSION = 1;
export const MANIFEST_FILE = 'manifest.json';
export const ENCODER_FILE = 'onnx/encoder_model_quantized.onnx';
export const DECODER_FILE = 'onnx/decoder_model_merged_quantized.onnx';
export const REQUIRED_FILES = [
  'config.json',
  'tokenizer.json',
  ENCODER_FILE,
  DECODER_FILE,
] as const;
export const OPTIONAL_FILES = ['source.spm', 'target.spm'] as const;

export const PACK_LIMITS = { bytes: 600e6, manifestBytes: 100_000, tokens: 200 };

export type ModelFiles = Record<(typeof REQUIRED_FILES)[number], Uint8Array> &
  Partial<Record<(typeof OPTIONAL_FILES)[number], Uint8Array>>;

const label = v.pipe(v.string(), v.maxLength(200));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const language = v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/));

const ManifestSchema = v.object({
  format_version: v.literal(PACK_FORMAT_VERSION),
  /** The files of model N are in the folder `models/N/`. */
  models: v.pipe(
    v.array(
      v.object({
        name: label,
        licence: label,
        /** A longer sentence is refused. */
        max_tokens: v.pipe(count, v.maxValue(PACK_LIMITS.tokens)),
        /** Each file's SHA-256. */
        files: v.record(v.picklist([...REQUIRED_FILES, ...OPTIONAL_FILES]), v.string()),
      }),
    ),
    v.maxLength(16),
  ),
  directions: v.pipe(
    v.array(v.object({ source: language, target: language, model: count, prefix: label })),
    v.nonEmpty(),
  ),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;

export const pathInPack = (model: number, file: string): string => `models/${model}/${file}`;

export function parseManifest(bytes: Uint8Array): Manifest {
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson()),
    new TextDecoder().decode(bytes),
  ).output;
  if (
    v.is(v.object({ format_version: v.pipe(v.number(), v.gtValue(PACK_FORMAT_VERSION)) }), json)
  ) {
    throw new InputError('This model pack was made by a newer release. Update the app to use it.');
  }
  if (
    !v.is(ManifestSchema, json) ||
    json.directions.some(({ model }) => model >= json.models.length) ||
    json.models.some(({ files }) => REQUIRED_FILES.some((name) => !files[name]))
  ) {
    throw new InputError('This is not a model pack: its manifest is not one of ours.');
  }
  return json;
}

export function checkPackSize(bytes: number): void {
  if (bytes > PACK_LIMITS.bytes) {
    throw new InputError(`A model pack may hold at most ${PACK_LIMITS.bytes / 1e6} MB.`);
  }
}

/** The platform's hash, as a pack is too large for one in JavaScript. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
