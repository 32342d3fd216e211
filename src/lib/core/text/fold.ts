const INVISIBLE = /[\p{Cf}\ufe0f]/gu;
const APOSTROPHES = /[’‘ʼ`´]/g;
const NEEDS_CARE = /[^ -_a-~]/;
const DASHES = /[‐‑‒–−]/g;

/** One spelling for all cases and widths of a text: `Fuß`, `FUSS` and `ｆｕｓｓ` give `fuss`. */
export function fold(text: string): string {
  if (!NEEDS_CARE.test(text)) return text.toLowerCase();
  return text
    .replace(APOSTROPHES, "'")
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(DASHES, '-')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i');
}
