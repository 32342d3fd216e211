import catalogue from './catalogue.json';

interface Listed {
  name: string;
  megabytes: number;
  note?: string;
  forward: { name: string; licence: string; prefix?: string };
  backward: { name: string; licence: string; prefix?: string };
}

/** The opus-mt models between English and one language. */
export interface Offer {
  language: string;
  /** The language's name in English. */
  name: string;
  licence: string;
  /** Roughly, for both directions. */
  megabytes: number;
  note?: string;
  directions: { source: string; target: string; prefix: string; name: string; licence: string }[];
}

export const OFFERS: Offer[] = Object.entries<Listed>(catalogue).map(
  ([language, { forward, backward, ...rest }]) => ({
    ...rest,
    language,
    licence: [...new Set([forward.licence, backward.licence])].join(' and '),
    directions: [
      { source: 'en', target: language, prefix: '', ...forward },
      { source: language, target: 'en', prefix: '', ...backward },
    ],
  }),
);

/** Undefined for a language with no usable pair of models, such as Japanese or Telugu. */
export function modelFor(language: string): Offer | undefined {
  return OFFERS.find((offer) => offer.language === language);
}
