import type { Markers } from './job.js';

/** A masked sentence in the form that a model copes with best, and the way back. */
export interface Recoded {
  text: string;
  markers: Markers;
  /** Writes another text that has the same placeholders with the same markers. */
  recode(text: string): string;
  restore(translation: string): string;
}

export function placeholderPattern(template: string): RegExp {
  const escaped = template
    .split('{index}')
    .map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(escaped.join('\\d+'), 'g');
}

/** Models translate text in capitals badly, and letter by letter. */
const isShouted = (words: string): boolean => !/\p{Ll}/u.test(words) && /\p{Lu}{4}/u.test(words);

/**
 * `__OMP0__` is seven pieces to a model, which it garbles; `X1` is two, which it copies. Numbering
 * them afresh also lets sentences that differ only in their placeholders share one translation.
 * Undefined if the sentence already contains every one of the `stems` before a digit.
 */
export function recode(
  masked: string,
  placeholder: RegExp,
  stems: readonly string[],
): Recoded | undefined {
  const words = masked.replace(placeholder, ' ');
  const stem = stems.find(
    (candidate) => !new RegExp(`${candidate}\\d`).test(words.normalize('NFKC')),
  );
  if (stem === undefined) return undefined;
  const placeholders = masked.match(placeholder) ?? [];
  const first = placeholders.length < 10 ? 1 : 10 ** String(placeholders.length + 9).length / 10;
  const numbers = placeholders.map((_, index) => String(first + index));
  const marker = new RegExp(`${stem}(\\d{${String(first).length}})`, 'g');
  const shouted = isShouted(words);

  const recodeText = (text: string): string => {
    const unused: (string | undefined)[] = [...placeholders];
    const parts = text.split(new RegExp(`(${placeholder.source})`)).map((part, at) => {
      if (at % 2 === 0) return shouted ? part.toLowerCase() : part;
      const index = unused.indexOf(part);
      unused[index] = undefined;
      return index < 0 ? '' : stem + numbers[index];
    });
    const recoded = parts.join('').trim();
    return shouted ? recoded.charAt(0).toUpperCase() + recoded.slice(1) : recoded;
  };
  return {
    text: recodeText(masked),
    markers: { stem, numbers },
    recode: recodeText,
    restore(translation) {
      const parts = translation.split(marker).map((part, at) => {
        if (at % 2 === 0) return shouted ? part.toUpperCase() : part;
        return placeholders[numbers.indexOf(part)] ?? stem + part;
      });
      const start = masked.length - masked.trimStart().length;
      return masked.slice(0, start) + parts.join('') + masked.slice(masked.trimEnd().length);
    },
  };
}
