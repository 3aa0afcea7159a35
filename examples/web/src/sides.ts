// What each game calls its players. The rules call the one who moves first White.

import type { Color, Family } from "variant-chess";

const NAMES: Record<Family, Record<Color, string>> = {
  chess: { white: "White", black: "Black" },
  shogi: { white: "Sente", black: "Gote" },
  xiangqi: { white: "Red", black: "Black" },
  janggi: { white: "Cho", black: "Han" },
};

export function other(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function sideName(color: Color, family: Family): string {
  return NAMES[family][color];
}

/** An English sentence of the rules, with the game's own names for the players. */
export function withSideNames(sentence: string, family: Family): string {
  return sentence.replace(/\b(White|Black)\b/g, (name) =>
    sideName(name === "White" ? "white" : "black", family),
  );
}
