import { InputError } from '../../core/errors.js';
import { linesOf } from '../decode.js';
import { toCodePointSpans } from './offsets.js';
import type { Reading } from './reading.js';

const PASSAGE = /^([^|\t]{1,100})\|([ta])\|(.*)$/s;

interface Article {
  id: string;
  line: number;
  passages: string[];
  mentions: unknown[];
  strayLine: number | null;
}

export function looksLikePubtator(head: string): boolean {
  return /^\s*[^|\s]{1,100}\|t\|/.test(head);
}

function addArticle(name: string, article: Article, reading: Reading): void {
  const where = `${name} line ${article.strayLine ?? article.line}`;
  const text = article.passages.join(' ');
  reading.add(where, { id: article.id, text }, () => {
    if (article.strayLine) throw new InputError('not a title, abstract or mention of this article');
    return toCodePointSpans(text, article.mentions, { unit: 'code-points' }, where, reading);
  });
}

/** Offsets run over the title, one space and the abstract. */
export function readPubtator(name: string, text: string, reading: Reading): void {
  let article: Article | undefined;
  for (const line of linesOf(text)) {
    if (line.text.trim() === '') continue;
    const passage = PASSAGE.exec(line.text);
    if (passage && (passage[2] === 't' || passage[1].trim() !== article?.id)) {
      if (article) addArticle(name, article, reading);
      article = {
        id: passage[1].trim(),
        line: line.number,
        passages: [],
        mentions: [],
        strayLine: null,
      };
    }
    if (!article) continue;
    const [id, start, end, mention, label, concept] = line.text.split('\t');
    if (passage) article.passages.push(passage[3]);
    else if (id.trim() !== article.id || end === undefined) article.strayLine ??= line.number;
    else if (/^\p{L}/u.test(start)) reading.notices.add('PubTator relations left behind');
    else {
      const metadata = concept?.trim() ? { concept_id: concept.trim() } : {};
      article.mentions.push({ start, end, label, text: mention, metadata });
    }
  }
  if (article) addArticle(name, article, reading);
}
