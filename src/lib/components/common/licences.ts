/** The build writes the list in, once it knows what was bundled. */
declare const __THIRD_PARTY_LICENCES__: { name: string; licence: string; text: string }[];

export const LICENCES = import.meta.env.DEV ? [] : __THIRD_PARTY_LICENCES__;
