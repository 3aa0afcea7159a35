// The pictures that the solid is made of: its squares, and what stands on them.

import { CanvasTexture, SRGBColorSpace } from "three";
import { html } from "../../dom";
import { groundOf } from "../geometry";
import { linesOf } from "../lines";
import { paint, type Figure } from "../pieces";
import { tintsOf, type Picture } from "../picture";

/** The size of a square in the texture, in pixels. */
const [WIDTH, HEIGHT] = [192, 96];

function texture(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (context) draw(context);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

/** The style sheet has the colours of both boards. */
export function color(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function squares(picture: Picture, margin: number): CanvasTexture {
  const { board } = picture.scene;
  const { files, ranks } = board;
  const down = (y: number): number => (ranks + margin - y) * HEIGHT;
  return texture(files * WIDTH, Math.round(down(-margin)), (context) => {
    const fill = (name: string, x: number, y: number, width: number, height: number): void => {
      context.fillStyle = color(name);
      context.fillRect(x * WIDTH, down(y + height), width * WIDTH, height * HEIGHT);
    };
    fill("pole", 0, -margin, files, ranks + 2 * margin);
    Object.assign(context, {
      font: "600 19px system-ui, sans-serif",
      textBaseline: "middle",
      textAlign: "center",
    });
    for (const square of board.squares) {
      const [{ name, file, rank }, ground] = [square, groundOf(board, square)];
      for (const layer of [ground, ...tintsOf(picture, name)]) fill(layer, file, rank, 1, 1);
      context.save();
      context.translate((file + 0.5) * WIDTH, down(rank + 0.5));
      context.rotate(picture.bottom === "white" ? 0 : Math.PI);
      context.fillStyle = color(ground === "dark" ? "light" : "dark");
      context.fillText(name, -0.39 * WIDTH, 0.33 * HEIGHT);
      context.restore();
    }
    for (const [from, to] of linesOf(board)) {
      context.moveTo(from.x * WIDTH, down(from.y));
      context.lineTo(to.x * WIDTH, down(to.y));
    }
    Object.assign(context, { strokeStyle: color("line"), lineWidth: 2 }).stroke();
    for (const x of [0, files - 0.02]) fill("seam", x, 0, 0.02, ranks);
  });
}

const sprites = new Map<string, CanvasTexture>();

function sprite(name: string, draw: (context: CanvasRenderingContext2D) => void): CanvasTexture {
  const made =
    sprites.get(name) ??
    texture(200, 200, (context) => {
      context.scale(2, 2);
      draw(context);
    });
  sprites.set(name, made);
  return made;
}

export function figureSprite(figure: Figure): CanvasTexture {
  return sprite(JSON.stringify(figure), (context) => paint(figure, context));
}

/** A dot for an empty square, and a ring for a piece. */
export function targetSprite(isRing: boolean): CanvasTexture {
  return sprite(isRing ? "ring" : "dot", (context) => {
    Object.assign(context, { fillStyle: color("target"), strokeStyle: color("target"), lineWidth: 8 });
    context.arc(50, 50, isRing ? 45 : 16, 0, 2 * Math.PI);
    if (isRing) context.stroke();
    else context.fill();
  });
}

export function poleSprite(pole: string): CanvasTexture {
  return sprite(pole, (context) => {
    Object.assign(context, {
      fillStyle: color("seam"),
      font: "600 56px system-ui, sans-serif",
      textAlign: "center",
    });
    context.fillText(pole, 50, 70);
  });
}
