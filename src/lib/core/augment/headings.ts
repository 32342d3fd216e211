import { IDEOGRAPH } from '../text/characters.js';
import { isWord, lineBreaksIn } from '../text/layout.js';
import { hasSmall } from '../text/letter-case.js';
import { startsListItem, type Sentence } from './sentences.js';

/** Where a one-way row may start and end, so that no sentence is parted from its heading. */
export interface Cut {
  mayStart: boolean;
  mayEnd: boolean;
}

const MOST_HEADING_WORDS = 6;

/**
 * `block` stands on a line of its own and governs up to the next one. `inline` ("Family history:
 * none.") and `bare` (a short line without a colon) govern up to a blank line or the next heading.
 */
type Heading = 'block' | 'inline' | 'bare' | null;

function headingOf(text: string, sentence: Sentence, next: Sentence | undefined): Heading {
  const { tokens } = sentence;
  let words = 0;
  let inline = false;
  for (const [at, token] of tokens.entries()) {
    if (isWord(token)) words += token.kind === IDEOGRAPH ? 0.5 : 1;
    if (token.key !== ':') continue;
    const following = tokens[at + 1];
    if (!following || lineBreaksIn(text, token.end, following.start) > 0) return 'block';
    const isTime =
      following.start === token.end && /^\d/.test(following.key) && /^\d/.test(tokens[at - 1]?.key);
    inline ||= words <= MOST_HEADING_WORDS && !isTime;
  }
  if (inline) return 'inline';
  if (!next || sentence.closed) return null;
  const isItem = startsListItem(text, sentence.start);
  if (!isItem && startsListItem(text, next.start)) return 'block';
  if (text[sentence.start] === '#' && words <= MOST_HEADING_WORDS) return 'block';
  return !isItem && words <= MOST_HEADING_WORDS ? 'bare' : null;
}

export function cutsOf(text: string, sentences: readonly Sentence[]): Cut[] {
  let governor: Heading = null;
  /** The block's own lines are "Mother: …", so such a line is not the next section. */
  let blockHoldsInline = false;
  let previous: Heading = null;

  return sentences.map((sentence, at) => {
    const before = sentences[at - 1];
    const opensParagraph = !before || lineBreaksIn(text, before.end, sentence.start) > 1;
    let heading = headingOf(text, sentence, sentences[at + 1]);
    const standsOut = opensParagraph || !hasSmall(text, sentence.start, sentence.end);
    if (heading === 'bare' && standsOut && governor !== 'block') heading = 'block';

    let mayStart: boolean;
    if (previous === 'block') {
      blockHoldsInline = heading === 'inline';
      mayStart = false;
    } else if (heading === 'block') mayStart = true;
    else if (governor === 'block')
      mayStart = heading === 'inline' && opensParagraph && !blockHoldsInline;
    else mayStart = governor === null || opensParagraph || heading === 'inline';

    if (mayStart) governor = heading;
    previous = heading;
    return {
      mayStart: mayStart && !before?.mayContinue,
      mayEnd:
        !sentence.mayContinue &&
        (heading !== 'block' || sentence.closed || at + 1 === sentences.length),
    };
  });
}
