// The user's descriptions, loaded.

import { Catalogue } from "variant-chess";

/** The views ask again and again for the same few texts, so the latest are kept. */
const LOADED = new Map<string, Catalogue>();
const MOST_LOADED = 4;

/** The sections of a text that have no error. The errors of the others are its `faults`. */
export function catalogueOf(descriptions: string): Catalogue {
  const catalogue = LOADED.get(descriptions) ?? new Catalogue(descriptions, { strict: false });
  LOADED.delete(descriptions);
  LOADED.set(descriptions, catalogue);
  for (const old of [...LOADED.keys()].slice(0, -MOST_LOADED)) LOADED.delete(old);
  return catalogue;
}
