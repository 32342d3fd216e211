import { languageCalled } from '../languages/registry.js';
import { fold } from '../text/fold.js';

/** The tag for a language as people type it: `EN.`, `ｅｎ` and `English` all give `en`. */
export function toLanguageTag(typed: string): string {
  const tag = fold(typed).trim().replace(/\.$/, '');
  return languageCalled(tag) ?? tag;
}
