// The ways to write moves, by the game that they are for.

import type { Family } from "variant-chess";

/** Each is a label and the package's name for it. The first is a game's default. */
export const NOTATIONS: Record<Family, [label: string, notation: string][]> = {
  chess: [
    ["Algebraic", "san"],
    ["Long algebraic", "long"],
    ["As FIDE writes it", "fide"],
    ["Figurines", "figurine"],
    ["Descriptive", "descriptive"],
    ["Numeric", "numeric"],
    ["UCI", "uci"],
  ],
  shogi: [
    ["Japanese", "japanese"],
    ["Western", "western-digits"],
    ["USI", "usi"],
  ],
  xiangqi: [
    ["WXF", "wxf"],
    ["Chinese", "chinese"],
    ["Traditional Chinese", "traditional-chinese"],
    ["ICCS", "iccs"],
  ],
  janggi: [["Algebraic", "san"]],
};
