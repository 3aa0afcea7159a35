// The ways to write moves, by the game that they are for.

import type { Family, Scene } from "variant-chess";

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

/** The notations for a game's list of moves, with its default first. */
export function notationsFor({ board, kinds }: Scene): [label: string, notation: string][] {
  const algebraic: [string, string] = ["Algebraic", "san"];
  if (board.family === "xiangqi") return [...NOTATIONS.xiangqi, algebraic];
  if (board.family !== "shogi") return [algebraic];
  // Shogi's own notations know only nine files, and its own promotions.
  const hasTokin = kinds.some(({ letter, character }) => letter === "+P" && character === "と");
  return hasTokin && board.files <= 9 ? [...NOTATIONS.shogi, algebraic] : [algebraic];
}
