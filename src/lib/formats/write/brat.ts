import { strToU8, Zip, ZipPassThrough } from 'fflate';
import type { Span } from '../../core/notes.js';
import { fragmentsOf } from '../read/offsets.js';
import {
  countAttributes,
  countSpacedLabels,
  labelWord,
  type CreateWriter,
  type ExportRow,
} from './writer.js';

/** A zip stores local time, so this is the same bytes in every time zone. */
const MODIFIED = new Date(2000, 0, 1, 12);
const LINE_BREAK = /[\r\n]/;

/** brat has one annotation a line, so a span over a line break is written in parts. */
function partsOf(span: Span, characters: string[]): number[][] {
  const parts: number[][] = [];
  for (const [start, end] of fragmentsOf(span) ?? [[span.start, span.end]]) {
    for (let at = start; at < end; at++) {
      if (LINE_BREAK.test(characters[at])) continue;
      if (at > start && parts.at(-1)?.[1] === at) parts.at(-1)![1]++;
      else parts.push([at, at + 1]);
    }
  }
  return parts;
}

function annotationsOf({ text, spans }: ExportRow): string[] {
  const characters = Array.from(text);
  return spans.flatMap((span, at) => {
    const parts = partsOf(span, characters);
    const offsets = parts.map((part) => part.join(' ')).join(';');
    const surface = parts.map(([start, end]) => characters.slice(start, end).join('')).join(' ');
    return parts.length > 0 ? `T${at + 1}\t${labelWord(span.label)} ${offsets}\t${surface}\n` : [];
  });
}

/** An id is the user's text, and must not become a path, a hidden file or an option. */
function fileStemOf(id: string, taken: Map<string, number>): string {
  const safe = id
    .replace(/[^\w.-]/g, '_')
    .slice(-120)
    .replace(/^[.-]/, '_');
  const count = (taken.get(safe.toLowerCase()) ?? 0) + 1;
  taken.set(safe.toLowerCase(), count);
  return count === 1 ? safe : `${safe}+${count}`;
}

/** A zip with a `.txt` and an `.ann` file for each row. */
export const createBratWriter: CreateWriter = (notices) => {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const taken = new Map<string, number>();
  const addFile = (name: string, content: string): void => {
    // Stored as it is: the zip keeps every file's compressor, and its buffers, until the end.
    const file = Object.assign(new ZipPassThrough(name), { mtime: MODIFIED });
    zip.add(file);
    file.push(strToU8(content), true);
  };
  return {
    write(row) {
      const annotations = annotationsOf(row);
      notices.add(
        'Rows that lost a span of line breaks alone',
        Number(annotations.length < row.spans.length),
      );
      countAttributes(row, notices, ['fragments']);
      countSpacedLabels(row, notices);
      const stem = fileStemOf(row.id, taken);
      addFile(`${stem}.txt`, row.text);
      addFile(`${stem}.ann`, annotations.join(''));
      return chunks.splice(0);
    },
    end() {
      zip.end();
      return chunks;
    },
  };
};
