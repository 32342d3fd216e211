import { TABLE_CLASSES, type Side, type TableClass } from './concepts.js';

export type Position = 'after-number' | 'opening' | 'closing' | 'before-number';

const LEADING: Record<string, Position> = { '#': 'after-number', '|': 'opening' };
const TRAILING: Record<string, Position> = { '#': 'before-number', '|': 'closing' };

export interface Form {
  text: string;
  optional: boolean;
  /** It demands its concept only within its own language. */
  local: boolean;
  /** The dictionary reads it, and so rewords it as the line's first form. */
  reworded: boolean;
  /** Not a form at all, but a phrase inside which the dictionary must change nothing. */
  shieldOnly: boolean;
  /** Where alone it has this meaning. */
  only: Position | undefined;
  affix: 'prefix' | 'suffix' | undefined;
  side: Side | undefined;
}

/** One line of a `concepts.txt`; docs/languages.md describes the notation. */
export interface ConceptLine {
  /** With its tag: what pairs dictionary entries across languages. */
  id: string;
  parts: { concept: string; optional: boolean }[];
  section: TableClass;
  inDictionary: boolean;
  forms: Form[];
}

/** Not an affix, and not tied to a position. */
export const isWhole = (form: Form): boolean => !form.affix && !form.only;

const HEAD = /^([^\s,]+?):(:?)\s+/;
const TAG = /\.[a-z][a-z-]*$/;
const FORM = /^([\^!]?)([#|]?)(\*?)(.+?)(\*?)([#|]?)([?~]?)(?:@(left|right|both))?([?~]?)$/;

function parseForm(written: string): Form {
  const [, use, leading, suffix, text, prefix, trailing, mark, side, markLast] =
    FORM.exec(written)!;
  return {
    text,
    optional: (mark || markLast) === '?',
    local: (mark || markLast) === '~',
    reworded: use === '^',
    shieldOnly: use === '!',
    only: TRAILING[trailing] ?? LEADING[leading],
    affix: prefix ? 'prefix' : suffix ? 'suffix' : undefined,
    side: side as Side | undefined,
  };
}

function parseLine(line: string, section: TableClass): ConceptLine {
  const head = HEAD.exec(line);
  const forms = line
    .slice(head?.[0].length)
    .split(/,\s+/)
    .map((form) => parseForm(form));
  const id = head?.[1] ?? forms[0].text;
  const parts = id
    .replace(TAG, '')
    .split('+')
    .map((part) => ({ concept: part.replace('?', ''), optional: part.endsWith('?') }));
  return { id, parts, section, inDictionary: !head?.[2], forms };
}

export function parseTable(source: string): ConceptLine[] {
  const lines: ConceptLine[] = [];
  let section: TableClass = 'word';
  for (const written of source.split('\n')) {
    const line = written.trim();
    if (line === '' || line.startsWith('# ') || line === '#') continue;
    if (line.startsWith('[')) {
      const named = TABLE_CLASSES.find((name) => line === `[${name}]`);
      if (!named) throw new Error(`A language pack has the unknown class ${line}.`);
      section = named;
    } else {
      lines.push(parseLine(line, section));
    }
  }
  return lines;
}
