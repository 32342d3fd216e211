import { writePack } from '../../../src/lib/translators/model/pack/write.js';
import { tinyModel } from './tiny-model.js';

export const TINY_FORWARD = {
  _reports: '_refiere',
  _shows: '_muestra',
  _She: '_Ella',
  _her: '_su',
  _his: '_su',
};
export const TINY_BACKWARD = {
  _refiere: '_describes',
  _muestra: '_reveals',
  _Ella: '_He',
  _su: '_his',
  _she: '_she',
  _She: '_She',
  _her: '_her',
};

export function packOf(forward, backward, language = 'es', prefix = '') {
  const named = (name, files) => ({ name, licence: 'Apache-2.0', files });
  return writePack([
    { source: 'en', target: language, prefix, model: named(`tiny-en-${language}`, forward) },
    { source: language, target: 'en', prefix: '', model: named(`tiny-${language}-en`, backward) },
  ]);
}

/** English and Spanish. Its round trip turns "reports" into "describes" and "shows" into "reveals". */
export const tinyPack = () => packOf(tinyModel(TINY_FORWARD), tinyModel(TINY_BACKWARD));
