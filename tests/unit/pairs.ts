import { expect, test } from 'vitest';
import { checkTranslation } from '../../src/lib/core/verify/check-translation.js';

/**
 * One test for each line of `source => candidate`. A line that ends in `! reason` must be refused
 * for that reason; any other must be accepted.
 */
export function testPairs(sourceLanguage, targetLanguage, lines) {
  for (const line of lines.trim().split(/\s*\n\s*/)) {
    const [pair, reason] = line.split(' ! ');
    const [source, candidate] = pair.split(' => ');
    test(`${sourceLanguage}>${targetLanguage}: ${line}`, () => {
      const { reasons } = checkTranslation(source, candidate, { sourceLanguage, targetLanguage });
      if (reason) expect(reasons).toContain(reason);
      else expect(reasons).toEqual([]);
    });
  }
}
