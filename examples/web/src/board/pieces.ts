// Draws the pieces, on the page and on the solid. A piece that has no picture is a disc with its letter.

import type { BoardInfo, Color, Family, PieceInfo } from "variant-chess";
import { svg } from "../dom";
import { sideName } from "../sides";
import { DUCK, FIGURES, TOKENS, WALL, type Shape } from "./shapes";

/** `isTurned` is for a piece of shogi that points down the screen. */
export type Figure = (PieceInfo & { family: Family; isTurned: boolean }) | "duck" | "wall";

/** The two colours of each gradient that fills a piece. */
const FILLS = {
  white: ["#ffffff", "#e3dccb"],
  black: ["#55524f", "#1d1b1a"],
  wood: ["#fff8e3", "#f0d9a4"],
  duck: ["#ffe566", "#f5b400"],
  wall: ["#3b4048", "#2b2f36"],
};

const [EDGE, RED, GREEN] = ["#15120e", "#c01818", "#0d6b45"];

interface Drawing {
  shape: Shape;
  fill: keyof typeof FILLS;
  ink: string;
  label?: { text: string; size: number; y: number };
  /** It is negative for a piece that is turned round. */
  scale?: number;
}

export function figureOf(piece: PieceInfo, { family }: BoardInfo, bottom: Color): Figure {
  return { ...piece, family, isTurned: family === "shogi" && piece.color !== bottom };
}

/** Whether it has both the letter and the moves of a piece of chess. */
export function isOfChess({ figure }: PieceInfo): boolean {
  return figure !== null && ["pawn", "knight", "bishop", "rook", "queen", "king"].includes(figure);
}

function drawingOf(figure: Figure): Drawing {
  if (figure === "duck") return { shape: DUCK, fill: figure, ink: EDGE };
  if (figure === "wall") return { shape: WALL, fill: figure, ink: "#1c1f24" };
  const { family, color, letter, character } = figure;
  const text = character ?? letter;
  const label = { text, size: text.length > 1 ? 36 : character ? 52 : 46, y: family === "shogi" ? 57 : 51 };
  const token = { shape: TOKENS[family], fill: "wood", label } as const;
  switch (family) {
    case "shogi":
      return { ...token, ink: letter.startsWith("+") ? RED : EDGE, scale: figure.isTurned ? -1 : 1 };
    case "xiangqi":
      return { ...token, ink: color === "white" ? RED : EDGE };
    case "janggi":
      // Its pieces come in three sizes.
      return {
        ...token,
        ink: color === "white" ? GREEN : RED,
        scale: letter === "K" ? 1 : "AP".includes(letter) ? 0.74 : 0.88,
      };
    case "chess": {
      const colors = { fill: color, ink: color === "white" ? EDGE : "#d9d4ca" };
      return figure.figure ? { shape: FIGURES[figure.figure], ...colors } : { ...token, ...colors };
    }
  }
}

export function nameOf(figure: Figure): string {
  return typeof figure === "string"
    ? figure
    : `${sideName(figure.color, figure.family).toLowerCase()} ${figure.name}`;
}

/** The piece's character, letter and name. An invented piece may have no name but its letter. */
export function captionOf({ character, letter, name }: PieceInfo): string {
  // FEN has N and B for these two, but moves are written with H and E.
  const written = (character && { horse: "H", elephant: "E" }[name]) ?? letter;
  return [...new Set([character ?? letter, written, name])].join("\u00a0");
}

export function asSvg(figure: Figure): SVGElement {
  const { shape, fill, ink, label, scale = 1 } = drawingOf(figure);
  return svg(
    "svg",
    { class: "piece", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg(
      "g",
      { transform: `translate(50 50) scale(${scale}) translate(-50 -50)` },
      svg("path", { d: shape[0], fill: `url(#shade-${fill})`, stroke: fill === "wall" ? "none" : EDGE }),
      svg("path", { d: shape[1], fill: "none", stroke: ink }),
      label ? svg("text", { x: 50, y: label.y, fill: ink, "font-size": label.size }, label.text) : "",
    ),
  );
}

/** The gradients that `asSvg` refers to. The page holds them once. */
export function shades(): SVGElement {
  const gradients = Object.entries(FILLS).map(([name, colors]) =>
    svg(
      "linearGradient",
      { id: `shade-${name}`, y2: 1 },
      ...colors.map((color, offset) => svg("stop", { offset, "stop-color": color })),
    ),
  );
  return svg("svg", { class: "unseen", "aria-hidden": "true" }, ...gradients);
}

export function paint(figure: Figure, context: CanvasRenderingContext2D): void {
  const { shape, fill, ink, label, scale = 1 } = drawingOf(figure);
  context.transform(scale, 0, 0, scale, 50 * (1 - scale), 50 * (1 - scale));
  const shade = context.createLinearGradient(15, 10, 85, 90);
  FILLS[fill].forEach((color, offset) => shade.addColorStop(offset, color));
  Object.assign(context, {
    lineWidth: 3,
    lineJoin: "round",
    lineCap: "round",
    fillStyle: shade,
    strokeStyle: EDGE,
  });
  context.fill(new Path2D(shape[0]));
  context.stroke(new Path2D(shape[0]));
  Object.assign(context, { strokeStyle: ink, fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  context.stroke(new Path2D(shape[1]));
  if (!label) return;
  context.font = `bold ${label.size}px system-ui, sans-serif`;
  context.fillText(label.text, 50, label.y + 2);
}
