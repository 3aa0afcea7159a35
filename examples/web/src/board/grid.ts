// An empty board of any shape. The board that is played on and the small diagrams all start from it.

import type { Scene, Square, SquareInfo } from "variant-chess";
import { html, svg } from "../dom";
import { centre, groundOf, Frame } from "./geometry";
import { drawLines } from "./lines";
import { figuresOf } from "./picture";
import { asSvg } from "./pieces";

export interface Grid {
  element: HTMLElement;
  /** In the order of reading, by rank. */
  rows: { square: SquareInfo; cell: HTMLElement }[][];
  cells: Map<Square, HTMLElement>;
  /** A drawing that lies beneath the squares. */
  ground: SVGElement;
}

export function layer(frame: Frame, name: string, ...children: SVGElement[]): SVGElement {
  const viewBox = `0 0 ${frame.width} ${frame.height}`;
  return svg("svg", { class: `layer ${name}`, viewBox, "aria-hidden": "true" }, ...children);
}

/** The caller puts the cells into the element. */
export function gridOf(frame: Frame): Grid {
  const { board, bottom, width, height } = frame;
  const ground = layer(frame, "ground", ...drawLines(frame));
  const element = html(
    "div",
    { class: "board", "data-shape": board.shape, "data-family": board.family },
    ground,
  );
  for (const [name, value] of Object.entries({ width, height, cell: frame.cell }))
    element.style.setProperty(`--board-${name}`, String(value));

  const cellOf = (square: SquareInfo): HTMLElement => {
    const cell = html("div", { class: `cell ${groundOf(board, square)}` });
    for (const [name, value] of Object.entries(frame.place(centre(board, square.name))))
      cell.style.setProperty(`--${name}`, String(value));
    return cell;
  };
  const ranks = Array.from({ length: board.ranks }, (_, rank) =>
    board.squares.filter((it) => it.rank === rank),
  );
  const rows = (bottom === "white" ? ranks.reverse() : ranks.map((rank) => rank.reverse())).map((rank) =>
    rank.map((square) => ({ square, cell: cellOf(square) })),
  );
  return {
    element,
    rows,
    cells: new Map(rows.flat().map(({ square, cell }) => [square.name, cell])),
    ground,
  };
}

/** A small picture of a position, which has this label for those who cannot see it. */
export function miniature(scene: Scene, label: string): Grid {
  const frame = new Frame(scene.board, "white", { x: 0, y: 0 });
  const grid = gridOf(frame);
  grid.element.append(...grid.cells.values());
  Object.assign(grid.element, { role: "img", ariaLabel: label });
  for (const [square, figure] of figuresOf(scene, frame.bottom))
    grid.cells.get(square)?.append(asSvg(figure));
  return grid;
}
