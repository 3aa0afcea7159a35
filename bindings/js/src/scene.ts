// What a board widget draws.

import type { Color, Family, Shape, Square } from "./types.js";

export interface PieceInfo {
  color: Color;
  /** A capital, with `+` before it for a promoted piece. */
  letter: string;
  /** In English. */
  name: string;
  /** The usual picture for it, if it has one. */
  figure:
    | "pawn"
    | "knight"
    | "bishop"
    | "rook"
    | "queen"
    | "king"
    | "archbishop"
    | "chancellor"
    | "hawk"
    | "elephant"
    | null;
  /** What is written on it in shogi, xiangqi or janggi. */
  character: string | null;
}

export interface SquareInfo {
  name: Square;
  /** `file` and `rank` count from 0. */
  file: number;
  rank: number;
  /** How far its centre is to White's right and ahead of that of a1. Neighbours are 1 apart. */
  x: number;
  y: number;
  /** Its colour, from 0 for the darkest. */
  shade: number;
}

export interface BoardInfo {
  shape: Shape;
  family: Family;
  files: number;
  ranks: number;
  shades: number;
  squares: SquareInfo[];
  /** Those of each square, as seen from its centre. */
  corners: [x: number, y: number][];
  /** The squares that each king may not leave. */
  palaces: Square[][];
  /** The first rank beyond the river. */
  river: number | null;
  /** The game's own names for the files on White's side and on Black's, and for the ranks. */
  nearFileNames: string[] | null;
  farFileNames: string[] | null;
  rankNames: string[] | null;
}

export interface Scene {
  board: BoardInfo;
  /** Every kind of piece that each side may have. */
  kinds: PieceInfo[];
  pieces: { square: Square; piece: PieceInfo }[];
  /** It is null if the variant has no pockets. */
  pockets: { piece: PieceInfo; count: number }[] | null;
  obstacles: Square[];
  /** Whether an obstacle is the duck, and not a wall. */
  hasDuck: boolean;
  gates: Square[];
  /** The pieces that were pawns. */
  promoted: Square[];
  hidden: Square[];
  inCheck: Square[];
  /** How many more checks each side must give, where that wins. */
  checksLeft: Record<Color, number> | null;
}

/** One step or leap of a route. */
export interface Hop {
  from: Square;
  to: Square;
  /** On a cylinder or a sphere, how many files it goes to White's right. That tells the way round. */
  files: number;
  /** The pole that it passes over. */
  pole: "X" | "Y" | null;
}

/** One piece alone on the board, and the squares that it reaches. To reach some it `hops` over another piece. */
export interface Guide {
  piece: PieceInfo;
  from: Square;
  reaches: { to: Square; moves: boolean; captures: boolean; hops: boolean }[];
}
