// What there is to choose from: variants, your own among them, and languages.

import { badArgument, checkOptions, DescriptionError, errorOf, type Fault } from "./errors.js";
import * as native from "./native.js";
import type { LanguageInfo, VariantInfo } from "./types.js";

/** Variants that are described in a text, in the format of Fairy-Stockfish's `variants.ini`. */
export class Catalogue {
  readonly text: string;
  /** The names of its variants. */
  readonly names: string[];
  /** What is wrong with the sections that were left out. */
  readonly faults: DescriptionError[];
  private id: number;

  /** @throws {DescriptionError} If a section is faulty. With `strict: false` it is left out, and listed in `faults`. */
  constructor(text: string, options: { strict?: boolean } = {}) {
    checkOptions(options, ["strict"]);
    this.text = text;
    this.id = native.catalogue_new(text);
    const [names, fault] = JSON.parse(native.catalogue_contents(this.id)) as [string[], Fault | null];
    const error = fault && errorOf(fault, DescriptionError);
    if (error && options.strict !== false) throw error;
    this.names = names;
    this.faults = error?.faults ?? [];
  }

  /** The section with this name and those that it inherits from, without comments. It is empty if there is none. */
  excerpt(name: string): string {
    return native.excerpt(this.text, name);
  }

  /** @internal Its number in the WebAssembly, where it is loaded again if it has made way for others. */
  static idOf(catalogue: Catalogue | undefined): number | undefined {
    if (catalogue === undefined) return undefined;
    if (!(catalogue instanceof Catalogue)) throw badArgument("catalogue", "it must be a Catalogue");
    if (!native.catalogue_is_kept(catalogue.id)) catalogue.id = native.catalogue_new(catalogue.text);
    return catalogue.id;
  }
}

/** The names of the built-in variants, each on its usual board. Most can also follow `cylinder/` or `sphere/`. */
export function variants(): string[] {
  return JSON.parse(native.variants()) as string[];
}

/**
 * What a menu needs to know about a variant.
 *
 * @throws {VariantError} If there is none of that name.
 */
export function variantInfo(variant: string, options: { catalogue?: Catalogue } = {}): VariantInfo {
  checkOptions(options, ["catalogue"]);
  return JSON.parse(native.variant_info(Catalogue.idOf(options.catalogue), variant)) as VariantInfo;
}

/** The languages in which moves are read and written. */
export function languages(): LanguageInfo[] {
  return JSON.parse(native.languages()) as LanguageInfo[];
}
