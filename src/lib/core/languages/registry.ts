import { parseGrammar } from './grammar.js';
import { classesOf, LanguagePack, type Catalogue } from './pack.js';
import { skeletonOf } from './spelling.js';
import { parseTable, type ConceptLine } from './table.js';

const FILES = import.meta.glob<string>('../../../../static/lexicons/*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const fileOf = (language: string, name: string): string =>
  FILES[`../../../../static/lexicons/${language}/${name}`] ?? '';

const OPPOSITES_SOURCE = fileOf('shared', 'opposites.txt');
const OPPOSITES = new Set(OPPOSITES_SOURCE.split('\n'));

export function areOppositeConcepts(a: string, b: string): boolean {
  return OPPOSITES.has(`${a} ${b}`) || OPPOSITES.has(`${b} ${a}`);
}

/** The codes of the languages that have a pack. */
export const LANGUAGES: readonly string[] = Object.keys(FILES)
  .filter((path) => path.endsWith('/grammar.json'))
  .map((path) => path.split('/').at(-2)!)
  .sort();

/** The language of a tag, without its region or script: `ES_mx` gives `es`. */
export function normalizeLanguage(tag: string): string {
  return tag.trim().toLowerCase().split(/[-_]/)[0];
}

let codesByName: Map<string, string> | undefined;

/** The code of the pack with this lower-case name, such as `spanish`. No pack is compiled for it. */
export function languageCalled(name: string): string | undefined {
  const nameOf = (code: string): string => parseGrammar(fileOf(code, 'grammar.json')).name;
  codesByName ??= new Map(LANGUAGES.map((code) => [nameOf(code).toLowerCase(), code]));
  return codesByName.get(name);
}

/** All the data that decides how a language is read. */
export function packSource(language: string): string {
  const files = [fileOf(language, 'grammar.json'), fileOf(language, 'concepts.txt')];
  return [
    ...files,
    fileOf('en', 'concepts.txt'),
    fileOf('shared', 'concepts.txt'),
    OPPOSITES_SOURCE,
  ].join('\n');
}

const tables = new Map<string, ConceptLine[]>();

function tableOf(language: string): ConceptLine[] {
  if (!tables.has(language)) tables.set(language, parseTable(fileOf(language, 'concepts.txt')));
  return tables.get(language)!;
}

let catalogue: Catalogue | undefined;

function buildCatalogue(): Catalogue {
  const drugs = tableOf('en')
    .filter((line) => line.section === 'drug')
    .flatMap((line) => line.forms.map((form) => [skeletonOf(form.text), line.id] as const));
  return {
    sharedLines: tableOf('shared'),
    classes: classesOf([...tableOf('en'), ...tableOf('shared')]),
    drugs: new Map(drugs),
  };
}

const packs = new Map<string, LanguagePack>();

export function packFor(language: string): LanguagePack | undefined {
  if (!packs.has(language) && LANGUAGES.includes(language)) {
    const grammar = parseGrammar(fileOf(language, 'grammar.json'));
    catalogue ??= buildCatalogue();
    packs.set(language, new LanguagePack(grammar, tableOf(language), catalogue));
  }
  return packs.get(language);
}

let bare: LanguagePack | undefined;

/** For a language without a pack: it knows only the signs and units that all languages share. */
export function barePack(): LanguagePack {
  const english = packFor('en')!;
  bare ??= new LanguagePack({ ...english.grammar, suffixes: [], equalLetters: {} }, [], catalogue!);
  return bare;
}
