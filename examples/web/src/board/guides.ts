// Small diagrams that show how the pieces of a variant move.

import type { Guide, PieceInfo, Position, Scene } from "variant-chess";
import { html } from "../dom";
import { miniature } from "./grid";
import { captionOf, isOfChess } from "./pieces";

const KEY =
  "The piece moves to a dot and captures on a ring. To reach a blue mark it must hop over another piece.";

/** Fills a `details` element with a diagram for each piece, or only for those that chess lacks. With none, it hides it. */
export function showGuides(details: HTMLElement, start: Position, which: "all" | "new"): void {
  const scene = start.scene();
  // On hexagons, even the pieces of chess are new.
  const showsAll = which === "all" || scene.board.shape === "hexagon";
  const guides = start
    .guides()
    .filter(({ piece }) => (showsAll || !isOfChess(piece)) && !isSpareLetter(piece, scene));
  details.hidden = guides.length === 0;
  details.replaceChildren(
    html("summary", {}, showsAll ? "How each piece moves" : "How the new pieces move"),
    html("div", { class: "guides" }, ...guides.map((guide) => diagram(guide, scene))),
    html("p", { class: "hint" }, KEY),
  );
}

/** Shogi's rules have a `D` for the dragon, but in a game it only ever appears as `+R`. */
function isSpareLetter({ letter }: PieceInfo, { board, pieces, pockets }: Scene): boolean {
  const isAtStart = [...pieces, ...(pockets ?? [])].some(
    ({ piece }) => piece.letter.at(-1) === letter.at(-1),
  );
  return board.family === "shogi" && !isAtStart;
}

function diagram({ piece, from, reaches }: Guide, scene: Scene): HTMLElement {
  const reached = (action: "moves" | "captures"): string =>
    [...new Set(reaches.filter((reach) => reach[action]).map(({ to }) => to))].sort().join(" ") ||
    "no square";
  const { element, cells } = miniature(
    { ...scene, pieces: [{ square: from, piece }], obstacles: [] },
    `From ${from} it moves to ${reached("moves")}, and captures on ${reached("captures")}.`,
  );
  for (const [square, cell] of cells) {
    for (const action of ["moves", "captures"] as const) {
      const ways = reaches.filter((reach) => reach.to === square && reach[action]);
      if (ways.length > 0) cell.dataset[action] = ways.every(({ hops }) => hops) ? "hopping" : "plainly";
    }
  }
  return html("figure", {}, element, html("figcaption", {}, captionOf(piece)));
}
