import { InputError } from '../errors.js';
import {
  placeholderFaults,
  type Masked,
  type Placeholders,
  type Template,
} from '../protect/placeholders.js';
import type { ReasonCode } from '../reasons.js';
import { digestOf } from '../text/hashing.js';
import type { TranslateFunction, Translator, TranslatorIdentity } from '../translator.js';

/** What one call to the translator gave. */
export interface Leg {
  /** Null where the items cannot be put back. */
  template: Template | null;
  reasons: ReasonCode[];
  /** The items that were dropped or repeated. */
  problemIndices: number[];
}

export function asTranslator(translator: Translator | TranslateFunction): Translator {
  if (typeof translator === 'function') return { translate: translator };
  if (typeof translator?.translate === 'function') return translator;
  throw new InputError('A translator is a function or has a translate method.', 'invalid_config');
}

export function identityOf({ identity }: Translator): TranslatorIdentity {
  return identity
    ? { name: identity.name, digest: identity.digest }
    : { name: 'custom', digest: digestOf('custom') };
}

export interface Request {
  source: string;
  target: string;
  attempt?: number;
  /** On the way back, each text as it went out. */
  originals?: readonly string[];
}

async function translateBatch(
  translator: Translator,
  texts: readonly string[],
  request: Request,
): Promise<unknown[]> {
  const { source, target, attempt = 0, originals } = request;
  try {
    const outputs = await translator.translateBatch!(texts, source, target, attempt, originals);
    if (outputs.length === texts.length) return outputs;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  if (texts.length === 1) return [null];
  // One text must not cost the others, or the result would depend on how they were batched.
  const outputs: unknown[] = [];
  for (const [at, text] of texts.entries()) {
    const alone = { ...request, originals: originals?.slice(at, at + 1) };
    outputs.push(...(await translateBatch(translator, [text], alone)));
  }
  return outputs;
}

/** One output per text, of any type. Exceptions are dropped unread: they can quote the note. */
export async function translateAll(
  translator: Translator,
  texts: readonly string[],
  request: Request,
): Promise<unknown[]> {
  if (texts.length === 0) return [];
  if (translator.translateBatch) return translateBatch(translator, texts, request);
  const outputs: unknown[] = [];
  for (const text of texts) {
    try {
      const output = translator.translate(text, request.source, request.target);
      outputs.push(typeof output === 'string' ? output : await output);
    } catch {
      outputs.push(null);
    }
  }
  return outputs;
}

export function failedLeg(reason: ReasonCode): Leg {
  return { template: null, reasons: [reason], problemIndices: [] };
}

/** The checks of every leg: each placeholder once, no fragment of one, the same free digits. */
export function readLeg(
  output: unknown,
  source: Masked,
  placeholders: Placeholders,
  checksNumbers: boolean,
): Leg {
  if (typeof output !== 'string' || !output.isWellFormed()) return failedLeg('translator_error');
  const text = output.trim();
  if (text === '') return failedLeg('empty_translation');
  if (text === source.template.text)
    return { template: source.template, reasons: [], problemIndices: [] };
  const template = placeholders.read(text);
  const faults = placeholderFaults(template, source.items.length);
  if (faults) return { template: null, reasons: faults.reasons, problemIndices: faults.indices };
  const reasons: ReasonCode[] = [];
  if (template.fragments > source.template.fragments) reasons.push('placeholder_residue');
  if (checksNumbers && template.numbers !== source.template.numbers) reasons.push('number_changed');
  return { template, reasons, problemIndices: [] };
}
