import { InputError } from '../core/errors.js';
import { digestOf } from '../core/text/hashing.js';
import type { TranslateFunction, Translator, TranslatorIdentity } from '../core/translator.js';

export interface ModelBackedOptions {
  /** Names the model in reports. */
  backendName?: string;
  /** Anything that changes with the model's output, such as a hash of its weights. */
  version?: string;
}

/** Wraps a model that the caller has loaded. It adds no network behaviour. */
export class ModelBackedTranslator implements Translator {
  readonly backendName: string;
  readonly identity: TranslatorIdentity;

  constructor(
    private readonly model: TranslateFunction,
    { backendName = 'model', version = '' }: ModelBackedOptions = {},
  ) {
    if (typeof model !== 'function') {
      throw new InputError('The model must be a function.', 'invalid_config');
    }
    this.backendName = backendName;
    this.identity = { name: backendName, digest: digestOf(JSON.stringify([backendName, version])) };
  }

  translate(text: string, source: string, target: string): string | Promise<string> {
    return this.model(text, source, target);
  }
}
