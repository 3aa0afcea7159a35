// The plain wooden boards. Shogi's pieces stand between the lines, and those of xiangqi and janggi on them.

import type { BoardInfo, Square } from "variant-chess";
import { svg } from "../dom";
import { centre, hasSeam, type Frame, type Point } from "./geometry";

export type Line = [from: Point, to: Point];

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

function line(x1: number, y1: number, x2: number, y2: number): Line {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

export function linesOf(board: BoardInfo): Line[] {
  const { family, files, ranks, river, palaces } = board;
  if (family === "chess") return [];
  if (family === "shogi")
    return [
      ...range(files + 1).map((x) => line(x, 0, x, ranks)),
      ...range(ranks + 1).map((y) => line(0, y, files, y)),
    ];

  const end = hasSeam(board) ? 0 : 0.5;
  const along = (file: number): Line[] => {
    const [x, isEdge] = [file + 0.5, !hasSeam(board) && (file === 0 || file === files - 1)];
    // Only the outer lines cross the river.
    if (river === null || isEdge) return [line(x, 0.5, x, ranks - 0.5)];
    return [line(x, 0.5, x, river - 0.5), line(x, river + 0.5, x, ranks - 0.5)];
  };
  const cross = (palace: Square[]): Line[] => {
    const [low, high] = [centre(board, palace[0] ?? ""), centre(board, palace.at(-1) ?? "")];
    return [[low, high], line(low.x, high.y, high.x, low.y)];
  };
  const across = range(ranks).map((rank) => line(end, rank + 0.5, files - end, rank + 0.5));
  return [...across, ...range(files).flatMap(along), ...palaces.flatMap(cross)];
}

/** The lines, with shogi's four stars and the words in the river. */
export function drawLines(frame: Frame): SVGElement[] {
  const { family, files, ranks, river } = frame.board;
  const ends = linesOf(frame.board).map((ends) => ends.map((point) => frame.place(point)));
  const path = ends.map((both) => `M${both.map(({ x, y }) => `${x} ${y}`).join("L")}`).join("");
  const isFullShogi = family === "shogi" && files === 9 && ranks === 9;
  const stars = (isFullShogi ? [3, 6] : []).flatMap((x) => [3, 6].map((y) => frame.place({ x, y })));
  const words = (river === null ? [] : ["楚 河", "漢 界"]).map((text, side) =>
    svg("text", { class: "river", ...frame.place({ x: (files * (1 + 2 * side)) / 4, y: river ?? 0 }) }, text),
  );
  return [
    svg("path", { d: path }),
    ...stars.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.06 })),
    ...words,
  ];
}

/** The names of the files and ranks, in the margin. The game's own names come first, and then those of UCI. */
export function drawNames(frame: Frame): SVGElement[] {
  const { squares, files, ranks, nearFileNames, farFileNames, rankNames } = frame.board;
  const name = (x: number, y: number, own: string | undefined, usual = ""): SVGElement =>
    svg(
      "text",
      { ...frame.place({ x, y }) },
      own ?? "",
      svg("tspan", {}, own && usual ? ` ${usual}` : usual),
    );
  const beyond = frame.board.shape === "sphere" ? 0.13 : 0.2;
  const ofFiles = squares
    .filter(({ rank }) => rank === 0)
    .flatMap(({ file, name: square }) => [
      name(file + 0.5, -beyond, nearFileNames?.[file], square.charAt(0)),
      name(file + 0.5, ranks + beyond, farFileNames?.[file]),
    ]);
  const ofRanks = range(ranks).flatMap((rank) => [
    name(-0.2, rank + 0.5, undefined, String(rank + 1)),
    name(files + 0.2, rank + 0.5, rankNames?.[rank]),
  ]);
  return [...ofFiles, ...ofRanks];
}
