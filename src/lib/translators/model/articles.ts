import { packFor } from '../../core/languages/registry.js';
import type { Markers } from './job.js';

/**
 * A model writes "an X1" because of how X1 sounds, not the words that it stands for. On the way back
 * such a word takes the form that the original had there, or else its shortest.
 */
export function withOriginalArticles(
  text: string,
  original: string,
  { stem }: Markers,
  language: string,
): string {
  const sensitive = packFor(language)?.grammar.soundSensitive ?? [];
  const beforeMarker = new RegExp(`(?<!\\p{L})(\\p{L}+)\\s+(${stem}\\d+)`, 'gu');
  const had = new Map(
    [...original.matchAll(beforeMarker)].map(([, word, marker]) => [marker, word.toLowerCase()]),
  );
  return text.replace(beforeMarker, (whole, word: string, marker: string) => {
    const written = word.toLowerCase();
    if (!sensitive.includes(written)) return whole;
    const forms = sensitive
      .filter((form) => form.startsWith(written) || written.startsWith(form))
      .sort((a, b) => a.length - b.length);
    const form = forms.find((candidate) => candidate === had.get(marker)) ?? forms[0];
    return `${word[0]}${form.slice(1)} ${marker}`;
  });
}
