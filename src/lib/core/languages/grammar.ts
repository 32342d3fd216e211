/** A pack's `grammar.json`; docs/languages.md describes each key. */
export interface Grammar {
  name: string;
  spaced: boolean;
  decimalMark: '.' | ',';
  scope: 'left' | 'right';
  postpositions: boolean;
  compounds: boolean;
  capitalNouns?: boolean;
  shortestStem: number;
  equalLetters: Record<string, string>;
  pronouns: Record<'female' | 'male' | 'neuter', string[]>;
  suffixes: string[];
  negativeConcord: string[];
  soundSensitive: string[];
  abbreviations: string[];
  nonFinalAbbreviations: string[];
  drugStems: string[];
}

const LISTS = [
  'suffixes',
  'negativeConcord',
  'soundSensitive',
  'abbreviations',
  'nonFinalAbbreviations',
  'drugStems',
] as const;

export function parseGrammar(source: string): Grammar {
  const written = JSON.parse(source);
  const lists = LISTS.map((key) => [key, (written[key] ?? '').split(' ').filter(Boolean)]);
  return { ...written, ...Object.fromEntries(lists) };
}
