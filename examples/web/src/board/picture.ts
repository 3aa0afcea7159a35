// What the unrolled board and the solid both draw, and what both report.

import type { Color, Hop, Ply, Position, Scene, Square } from "variant-chess";
import { figureOf, type Figure } from "./pieces";

/** A position as one player sees it, or as everybody does. */
export interface Sight {
  scene: Scene;
  lastMove: Square[];
  routes: (square: Square) => Hop[][];
}

/** `plies` are the moves that have led to the position. */
export function sightOf(position: Position, plies: Ply[] = [], viewer?: Color): Sight {
  const lastTurn = plies.slice(plies.findLastIndex(({ color }) => color !== plies.at(-1)?.color) + 1);
  return {
    scene: position.scene(viewer),
    lastMove: lastTurn.flatMap(({ from, to }) => [from, to]).filter((square) => square !== null),
    routes: (square) => position.routes(square, viewer),
  };
}

export interface Picture extends Omit<Sight, "routes"> {
  /** Whose side is at the bottom. */
  bottom: Color;
  selected: string | null;
  /** The squares of the pieces that can be picked up. */
  movable: ReadonlySet<Square>;
  targets: ReadonlySet<Square>;
  routes: Hop[][];
}

export interface Gestures {
  /** A pointer goes down on a square. Returns whether it has picked up a piece. */
  grab(square: Square, event: PointerEvent): boolean;
  /** A square is clicked or tapped, or gets Enter. */
  press(square: Square): void;
  hover(square: Square | null): void;
}

export function figuresOf({ board, pieces, obstacles, hasDuck }: Scene, bottom: Color): Map<Square, Figure> {
  return new Map([
    ...pieces.map(({ square, piece }): [Square, Figure] => [square, figureOf(piece, board, bottom)]),
    ...obstacles.map((square): [Square, Figure] => [square, hasDuck ? "duck" : "wall"]),
  ]);
}

/** What tints a square. Where there are several, a later one lies on top. */
export const TINTS = ["last", "selected", "check", "hidden"] as const;

export type Tint = (typeof TINTS)[number];

export function tintsOf({ scene, lastMove, selected }: Picture, square: Square): Tint[] {
  const squares = { last: lastMove, selected: [selected], check: scene.inCheck, hidden: scene.hidden };
  return TINTS.filter((tint) => squares[tint].includes(square));
}
