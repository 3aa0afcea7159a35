// Where squares and routes lie on the unrolled board. A square is 1 wide, and a1 reaches from (0, 0) to (1, 1).

import type { Hop } from "../rules";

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

export function squareAt(file: number, rank: number): string {
  return `${"abcdefgh".charAt(file)}${rank + 1}`;
}

export function coordinates(square: string): [file: number, rank: number] {
  return [square.charCodeAt(0) - 97, square.charCodeAt(1) - 49];
}

export function centre(square: string): Point {
  const [file, rank] = coordinates(square);
  return { x: file + 0.5, y: rank + 0.5 };
}

export function isDark(square: string): boolean {
  const [file, rank] = coordinates(square);
  return (file + rank) % 2 === 0;
}

/** The corners of a route. Over the seam, x leaves the board; over a pole, it runs along the pole's edge. */
export function corners(route: Hop[]): Point[] {
  const points: Point[] = [];
  for (const hop of route) {
    const from = points.at(-1) ?? centre(hop.from);
    const to = centre(hop.to);
    if (points.length === 0) points.push(from);
    if (hop.pole === null) {
      points.push({ x: from.x + hop.files, y: to.y });
    } else {
      const y = hop.pole === "X" ? -POLE : 8 + POLE;
      const x = from.x + to.x - centre(hop.from).x;
      points.push({ x: from.x, y }, { x, y }, { x, y: to.y });
    }
  }
  return points;
}
