const INVISIBLE = /[\p{Cf}\ufe0f]/gu;
const APOSTROPHES = /[’‘ʼ`´]/g;
const DASHES = /[‐‑‒–−]/g;

/** One spelling for all cases and widths of a text: `Fuß`, `FUSS` and `ｆｕｓｓ` give `fuss`. */
export function fold(text: string): string {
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
