import type { LanguagePack } from '../languages/pack.js';
import { packFor } from '../languages/registry.js';
import type { ConceptLine } from '../languages/table.js';
import { isWordCharacterAt } from '../text/characters.js';
import { PhraseTable } from '../text/phrases.js';
import { tokenize } from '../text/tokens.js';

const unitLinesOf = (pack: LanguagePack | undefined): ConceptLine[] =>
  pack?.lines.filter(({ section }) => section === 'unit' || section === 'duration') ?? [];

/** Translates the units that a measurement spells out (`12 units`, `5毫克`). Symbols stay. */
export class UnitWords {
  private readonly table = new PhraseTable<string | null>();

  constructor(source: string, target: string) {
    const pack = packFor(target);
    for (const form of [...(pack?.formsOf('unit') ?? []), ...(pack?.formsOf('duration') ?? [])]) {
      this.table.update(form, () => null);
    }
    const words = new Map(
      unitLinesOf(pack)
        .reverse()
        .map(({ id, forms }) => [id, forms[0].text]),
    );
    for (const { id, forms } of unitLinesOf(packFor(source))) {
      for (const { text } of words.has(id) ? forms : []) {
        this.table.update(text, (known) => (known === undefined ? words.get(id)! : known));
      }
    }
  }

  translate(measurement: string): string {
    const tokens = tokenize(measurement);
    let [translated, copied] = ['', 0];
    for (let at = 0; at < tokens.length;) {
      const match = this.table.longestAt(tokens, at);
      if (match?.value) {
        const { start } = tokens[at];
        const needsSpace =
          isWordCharacterAt(measurement, start - 1) && isWordCharacterAt(match.value, 0);
        translated += measurement.slice(copied, start) + (needsSpace ? ' ' : '') + match.value;
        copied = tokens[at + match.length - 1].end;
      }
      at += match?.length ?? 1;
    }
    return translated + measurement.slice(copied);
  }
}
