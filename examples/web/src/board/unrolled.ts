// The flat board that is played on. A cylinder or a sphere is unrolled, with its seam and poles marked.

import { html, svg } from "../dom";
import { corners, Frame, hasSeam, POLE, ROUTE_COLORS, type Point } from "./geometry";
import { gridOf, layer } from "./grid";
import { drawNames } from "./lines";
import { asSvg, nameOf } from "./pieces";
import { figuresOf, TINTS, tintsOf, type Gestures, type Picture } from "./picture";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Unrolled {
  readonly element = html("div", { class: "unrolled" });
  readonly #grid = html("div", { class: "grid", role: "grid", "aria-label": "Board" });
  readonly #routes = svg("g");
  #cells = new Map<string, HTMLElement>();
  #frame: Frame | null = null;
  #layout = "";

  /** `onFocus` is told where the keyboard has gone. */
  constructor(gestures: Gestures, onFocus: (square: string) => void) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      action: (square: string, event: HTMLElementEventMap[Type]) => void,
    ): void => {
      this.#grid.addEventListener(type, (event) => {
        const square = this.#squareOf(event.target);
        if (square !== null) action(square, event);
      });
    };
    // A press waits for the click, because a finger that goes down may be starting to scroll the page.
    let hasGrabbed = false;
    on("pointerdown", (square, event) => (hasGrabbed = event.button === 0 && gestures.grab(square, event)));
    on("click", (square) => {
      if (!hasGrabbed) gestures.press(square);
      hasGrabbed = false;
    });
    on("pointerover", (square) => gestures.hover(square));
    on("focusin", (square) =>
      this.#cells.forEach((cell, name) => (cell.tabIndex = name === square ? 0 : -1)),
    );
    on("keydown", (square, event) => {
      const arrow = ARROWS[event.key];
      const next = (arrow && this.#frame?.beside(square, ...arrow)) ?? null;
      if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) gestures.press(square);
      } else if (next !== null) {
        this.focus(next);
        gestures.hover(next);
        onFocus(next);
      } else {
        return;
      }
      event.preventDefault();
    });
    for (const type of ["pointerleave", "focusout"])
      this.#grid.addEventListener(type, () => gestures.hover(null));
  }

  focus(square: string): void {
    this.#cells.get(square)?.focus();
  }

  /** Makes the next drawing start from new squares, none of which has had the focus. */
  reset(): void {
    this.#layout = "";
  }

  squareAt(x: number, y: number): string | null {
    return this.#squareOf(document.elementFromPoint(x, y));
  }

  draw(picture: Picture): void {
    const [{ scene, bottom, selected, targets, movable, routes }, frame] = [picture, this.#lay(picture)];
    const figures = figuresOf(scene, bottom);
    for (const [square, cell] of this.#cells) {
      const [figure, tints] = [figures.get(square), tintsOf(picture, square)];
      const [isTarget, isGate, wasPawn] = [
        targets.has(square),
        scene.gates.includes(square),
        scene.promoted.includes(square),
      ];
      for (const tint of TINTS) cell.classList.toggle(tint, tints.includes(tint));
      for (const [name, isOn] of Object.entries({
        target: isTarget,
        movable: movable.has(square),
        gate: isGate,
        promoted: wasPawn,
      }))
        cell.classList.toggle(name, isOn);
      const name = figure ? nameOf(figure) : tints.includes("hidden") ? "hidden" : "empty";
      cell.ariaLabel = [square, name, isGate && "gate", wasPawn && "promoted", isTarget && "can be reached"]
        .filter(Boolean)
        .join(", ");
      cell.ariaSelected = String(square === selected);
      // A piece that is being dragged must stay the same element, or a touch would be lost.
      const holds = JSON.stringify(figure ?? null);
      if (cell.dataset.holds !== holds) cell.replaceChildren(...(figure ? [asSvg(figure)] : []));
      cell.dataset.holds = holds;
    }
    this.#routes.replaceChildren(
      ...routes.flatMap((route, index) => lines(frame, corners(scene.board, route), index)),
    );
  }

  /** Makes the squares, unless the board is the same as before. */
  #lay({ scene: { board }, bottom }: Picture): Frame {
    const layout = JSON.stringify([board, bottom]);
    if (this.#frame && layout === this.#layout) return this.#frame;
    const [isPlain, pole] = [board.family !== "chess", board.shape === "sphere" ? POLE : 0];
    const margin = { x: isPlain ? 0.42 : 0, y: Math.max(pole, isPlain ? 0.42 : 0) };
    const frame = new Frame(board, bottom, margin);
    const { element, rows, cells, ground } = gridOf(frame);
    [this.#layout, this.#frame, this.#cells] = [layout, frame, cells];

    for (const [place, row] of rows.entries()) {
      for (const [column, { square, cell }] of row.entries()) {
        Object.assign(cell, {
          role: "gridcell",
          tabIndex: place === rows.length - 1 && column === 0 ? 0 : -1,
        });
        cell.classList.add("square");
        cell.dataset.square = square.name;
        if (isPlain) continue;
        if (column === 0) cell.dataset.rank = String(square.rank + 1);
        if (frame.beside(square.name, 0, -1) === square.name) cell.dataset.file = square.name.charAt(0);
      }
    }
    this.#grid.replaceChildren(
      ...rows.map((row) => html("div", { role: "row" }, ...row.map(({ cell }) => cell))),
    );
    if (isPlain) ground.append(...drawNames(frame));
    const poles = (bottom === "white" ? ["Y", "X"] : ["X", "Y"]).map((name) =>
      html("div", { class: "pole" }, `pole ${name}`),
    );
    element.prepend(...(pole > 0 ? poles : []));
    element.append(this.#grid, layer(frame, "routes", this.#routes));
    element.classList.toggle("has-seam", hasSeam(board));
    for (const [axis, value] of Object.entries(margin))
      element.style.setProperty(`--margin-${axis}`, String(value));
    this.element.replaceChildren(element);
    return frame;
  }

  #squareOf(target: EventTarget | null): string | null {
    const cell = target instanceof Element ? target.closest("[data-square]") : null;
    return cell instanceof HTMLElement && this.#grid.contains(cell) ? (cell.dataset.square ?? null) : null;
  }
}

/** A route, once for each time round the seam, so that what leaves one edge comes in at the other. */
function lines(frame: Frame, points: Point[], index: number): SVGElement[] {
  const [{ board }, color] = [frame, ROUTE_COLORS[index % ROUTE_COLORS.length] ?? ""];
  const [low, high] = board.shape === "sphere" ? [-POLE / 2, board.ranks + POLE / 2] : [-Infinity, Infinity];
  return (hasSeam(board) ? [-3, -2, -1, 0, 1, 2, 3] : [0]).map((rounds) => {
    const placed = points.map(({ x, y }) =>
      frame.place({ x: x + rounds * board.files, y: Math.min(Math.max(y, low), high) }),
    );
    const { x: cx = 0, y: cy = 0 } = placed.at(-1) ?? {};
    return svg(
      "g",
      { stroke: color, fill: color },
      svg("polyline", { points: placed.map(({ x, y }) => `${x},${y}`).join(" ") }),
      svg("circle", { cx, cy, r: 0.07 }),
    );
  });
}
