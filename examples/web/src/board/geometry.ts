// Where squares and routes lie on the unrolled board. Neighbours are 1 apart, and a1's centre is at (0.5, 0.5).

import type { BoardInfo, Color, Hop, Square, SquareInfo } from "variant-chess";

export interface Point {
  x: number;
  y: number;
}

/** How far a pole lies beyond its rank. */
export const POLE = 0.6;

export const ROUTE_COLORS = [
  "#ff5d5d",
  "#2f9bff",
  "#ffb020",
  "#b06bff",
  "#00c2a8",
  "#ff70c8",
  "#7bd03b",
  "#ff8438",
];

export function hasSeam({ shape }: BoardInfo): boolean {
  return shape === "cylinder" || shape === "sphere";
}

export function centre(board: BoardInfo, name: Square): Point {
  const { x = 0, y = 0 } = board.squares.find((square) => square.name === name) ?? {};
  return { x: x + 0.5, y: y + 0.5 };
}

/** The colour of a square, by its name in the style sheet. The boards of shogi and xiangqi are plain. */
export function groundOf({ family, shades }: BoardInfo, { shade }: SquareInfo): string {
  if (family !== "chess") return "wood";
  return shade === 0 ? "dark" : shade === shades - 1 ? "light" : "middle";
}

/** The corners of a route. Over the seam, x leaves the board; over a pole, it runs along the pole's edge. */
export function corners(board: BoardInfo, route: Hop[]): Point[] {
  const points: Point[] = [];
  for (const hop of route) {
    const from = points.at(-1) ?? centre(board, hop.from);
    const to = centre(board, hop.to);
    if (points.length === 0) points.push(from);
    if (hop.pole === null) {
      points.push({ x: hasSeam(board) ? from.x + hop.files : to.x, y: to.y });
    } else {
      const y = hop.pole === "X" ? -POLE : board.ranks + POLE;
      const x = from.x + to.x - centre(board, hop.from).x;
      points.push({ x: from.x, y }, { x, y }, { x, y: to.y });
    }
  }
  return points;
}

/** A board as it lies on the screen, measured in squares from the top left corner. */
export class Frame {
  readonly width: number;
  readonly height: number;
  /** The width of a square. Its height is 1. */
  readonly cell: number;
  readonly #left: number;
  readonly #low: number;

  /** `margin` is the room to leave at each side, and above and below. */
  constructor(
    readonly board: BoardInfo,
    readonly bottom: Color,
    margin: Point,
  ) {
    const [xs, ys] = [board.squares.map(({ x }) => x + 0.5), board.squares.map(({ y }) => y + 0.5)];
    this.cell = 2 * Math.max(...board.corners.map(([x]) => x));
    this.#left = Math.min(...xs) - this.cell / 2 - margin.x;
    this.#low = Math.min(...ys) - 0.5 - margin.y;
    this.width = Math.max(...xs) + this.cell / 2 + margin.x - this.#left;
    this.height = Math.max(...ys) + 0.5 + margin.y - this.#low;
  }

  place({ x, y }: Point): Point {
    const [right, up] = [x - this.#left, y - this.#low];
    return this.bottom === "white" ? { x: right, y: this.height - up } : { x: this.width - right, y: up };
  }

  /** The square that is next on the screen, to the right or upwards, over the seam too. */
  beside(name: Square, right: number, up: number): Square {
    const { squares, files } = this.board;
    const [from, sign] = [squares.find((square) => square.name === name), this.bottom === "white" ? 1 : -1];
    if (!from) return name;
    const file = hasSeam(this.board) ? (from.file + sign * right + files) % files : from.file + sign * right;
    // A hexagon has two neighbours on each side. Keeping to the rank takes the same one on the way back.
    const away = (square: SquareInfo): number => Math.abs(square.rank - from.rank - sign * up);
    return (
      squares.filter((square) => square.file === file).sort((a, b) => away(a) - away(b))[0]?.name ?? name
    );
  }
}
