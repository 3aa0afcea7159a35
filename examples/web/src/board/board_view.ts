// Shows a position on the unrolled board, on the solid (the 3D sphere or cylinder) and in the pockets, and keeps track
// of what is selected. It knows no rules: it is told the legal moves, and passes on any move that is tried.

import type { Color, PieceInfo, Scene } from "variant-chess";
import { button, html } from "../dom";
import { sideName } from "../sides";
import { drag } from "./drag";
import { hasSeam } from "./geometry";
import { asSvg, captionOf, figureOf, isOfChess, nameOf, type Figure } from "./pieces";
import type { Gestures, Picture, Sight } from "./picture";
import type { Solid } from "./solid/solid";
import { Unrolled } from "./unrolled";

export interface Moves {
  play(uci: string): void;
  point(square: string): void;
}

/** One way of making a legal move on a board. */
export interface MoveOption {
  /** A square, a pocket such as `N@`, or `*` for the duck. */
  from: string;
  to: string;
  uci: string;
  text: string;
  /** The piece that tells it from another move between the same squares: the one that arrives, or enters behind it. */
  piece: PieceInfo | undefined;
}

/** What can be done on the board now. */
export interface Turn {
  /** Whose pieces move. In Ambiguous Chess, the opponent may be the one who chooses the move. */
  mover: Color;
  task: "move" | "moveAgain" | "point" | "choose" | "putDuck";
  options: MoveOption[];
}

const DUCK = "*";

/** The pieces by letter and name, since a fairy piece is only a lettered disc. */
function legendOf({ pieces, pockets }: Scene): string {
  const kinds = [...pieces, ...(pockets ?? [])].map(({ piece }) => piece);
  if (kinds.every(isOfChess)) return "";
  // The two sides of xiangqi have different characters for one piece, and one of them will do.
  const byLetter = new Map(kinds.toReversed().map((piece) => [piece.letter + piece.name, captionOf(piece)]));
  return [...byLetter]
    .sort()
    .map(([, caption]) => caption)
    .join(" · ");
}

/** In chess, shogi and xiangqi on their own boards, routes would only get in a player's way. */
function isUnfamiliar({ board, kinds }: Scene): boolean {
  return board.shape !== "flat" || (board.family === "chess" && !kinds.every(isOfChess));
}

export class BoardView {
  readonly #unrolled: Unrolled;
  readonly #pockets = [html("div", { class: "pocket" }), html("div", { class: "pocket" })] as const;
  readonly #picker = html("div", { class: "picker", role: "group", "aria-label": "Which move?", hidden: "" });
  readonly #legend = html("p", { class: "hint legend" });
  readonly #beside = html("div", { class: "beside", hidden: "" });
  readonly #moves: Moves | null;
  readonly #gestures: Gestures;
  #solid: Solid | null = null;
  #hasAskedForSolid = false;
  #sight: Sight | null = null;
  #turn: Turn | null = null;
  #bottom: Color = "white";
  /** A square, a pocket such as `N@`, or the duck. */
  #selected: string | null = null;
  #hovered: string | null = null;

  constructor(parent: HTMLElement, moves: Moves | null = null) {
    this.#moves = moves;
    this.#gestures = {
      grab: (square, event) => this.#grab(square, event),
      press: (square) => this.#press(square),
      hover: (square) => {
        if (square === this.#hovered) return;
        this.#hovered = square;
        this.#draw();
      },
    };
    this.#unrolled = new Unrolled(this.#gestures, (square) => this.#solid?.reveal(square));
    parent.append(
      html(
        "div",
        { class: "flat" },
        this.#pockets[0],
        this.#unrolled.element,
        this.#pockets[1],
        this.#legend,
        this.#picker,
      ),
      this.#beside,
    );
    parent.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      if (!this.#picker.hidden) this.focus();
      this.#select(null);
    });
  }

  /** Moves the keyboard focus to the unrolled board. */
  focus(): void {
    this.#unrolled.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Forgets where the pointer and the keyboard have been, and how the solid was turned. Call `show` after it. */
  reset(): void {
    this.#hovered = null;
    this.#unrolled.reset();
    this.#solid?.reset();
  }

  /** With no turn, the pieces can only be looked at. */
  show(sight: Sight, turn: Turn | null = null, bottom: Color = this.#bottom): void {
    const { scene, lastMove } = sight;
    this.#sight = sight;
    this.#turn = turn;
    this.#bottom = bottom;
    this.#beside.hidden = !hasSeam(scene.board);
    if (hasSeam(scene.board) && !this.#hasAskedForSolid) void this.#fetchSolid();
    this.#drawPockets(scene);
    this.#legend.textContent = legendOf(scene);
    this.#select(null);
    const arrival = lastMove.at(-1);
    if (arrival !== undefined) this.#solid?.reveal(arrival);
  }

  /** The 3D library is fetched only for a board that needs it. */
  async #fetchSolid(): Promise<void> {
    this.#hasAskedForSolid = true;
    try {
      this.#solid = new (await import("./solid/solid")).Solid(this.#gestures);
      this.#beside.append(
        this.#solid.element,
        html("p", { class: "hint" }, "Drag to turn it. Point at a piece to see its routes."),
      );
      this.#draw();
    } catch {
      this.#beside.append(
        html(
          "p",
          { class: "hint" },
          "This browser cannot draw the solid. The unrolled board is the same game.",
        ),
      );
    }
  }

  #options(from: string | null, to?: string): MoveOption[] {
    return (
      this.#turn?.options.filter(
        (option) => option.from === from && (to === undefined || option.to === to),
      ) ?? []
    );
  }

  /** The mover's piece on a square or in a pocket. */
  #movable(from: string): Figure | null {
    if (!this.#sight) return null;
    const { pieces, pockets, board } = this.#sight.scene;
    const all = [
      ...pieces.filter(({ square }) => square === from),
      ...(pockets ?? []).filter(({ piece }) => `${piece.letter}@` === from),
    ];
    const own = all.find(({ piece }) => piece.color === this.#turn?.mover);
    return own && this.#turn?.task !== "putDuck" ? figureOf(own.piece, board, this.#bottom) : null;
  }

  #grab(from: string, event: PointerEvent): boolean {
    const [figure, wasSelected] = [this.#movable(from), from === this.#selected];
    // With the king selected, a click on a rook may mean castling, and must not pick the rook up.
    if (figure === null || (!wasSelected && this.#options(this.#selected, from).length > 0)) return false;
    this.#select(from);
    if (event.target !== this.#solid?.element && !from.endsWith("@")) this.#solid?.reveal(from);
    drag(event, asSvg(figure), (end) => {
      const to = end && (this.#unrolled.squareAt(end.x, end.y) ?? this.#solid?.squareAt(end.x, end.y));
      if (to && to !== from) this.#try(from, to);
      else if (wasSelected) this.#select(null);
    });
    return true;
  }

  #press(square: string): void {
    const from = this.#selected;
    if (square === from) this.#select(null);
    else if (from !== null && this.#options(from, square).length > 0) this.#try(from, square);
    else if (this.#movable(square)) this.#select(square);
    else if (from !== null && this.#turn && (from === DUCK || this.#movable(from))) this.#try(from, square);
    else if (this.#turn?.task === "point") this.#moves?.point(square);
    else this.#select(this.#sight?.scene.pieces.some((placed) => placed.square === square) ? square : null);
  }

  #try(from: string, to: string): void {
    const options = this.#options(from, to);
    this.#select(null);
    if (options.length < 2 || this.#turn?.task === "point") {
      this.#moves?.play(options[0]?.uci ?? `${from === DUCK ? to : from}${to}`);
      return;
    }
    const pick = (option: MoveOption): void => {
      this.#unrolled.focus(to);
      this.#moves?.play(option.uci);
    };
    const board = this.#sight?.scene.board;
    const buttons = options.map((option) =>
      button(
        { "aria-label": `${option.text}, ${option.piece?.name ?? ""}` },
        () => pick(option),
        option.piece && board ? asSvg(figureOf(option.piece, board, option.piece.color)) : "",
        option.text,
      ),
    );
    this.#picker.replaceChildren(...buttons);
    this.#picker.hidden = false;
    // Later, because the click that opens the picker may still move the focus.
    window.setTimeout(() => buttons.at(-1)?.focus());
  }

  #select(from: string | null): void {
    this.#selected = this.#turn?.task === "putDuck" ? DUCK : from;
    this.#picker.hidden = true;
    this.#picker.replaceChildren();
    this.#draw();
  }

  #draw(): void {
    const [sight, selected, task] = [this.#sight, this.#selected, this.#turn?.task];
    if (sight === null) return;
    const { scene, lastMove } = sight;
    const options =
      selected === null && (task === "point" || task === "choose")
        ? (this.#turn?.options ?? [])
        : this.#options(selected);
    const pieceOn = (square: string | null): Scene["pieces"][number] | undefined =>
      scene.pieces.find((it) => it.square === square);
    const shown = pieceOn(selected) ?? pieceOn(this.#hovered);
    const picture: Picture = {
      scene,
      lastMove,
      bottom: this.#bottom,
      selected,
      movable: new Set(scene.pieces.map(({ square }) => square).filter((square) => this.#movable(square))),
      targets: new Set(options.map((option) => option.to)),
      routes: shown && (isUnfamiliar(scene) || this.#moves === null) ? sight.routes(shown.square) : [],
    };
    this.#unrolled.draw(picture);
    if (hasSeam(scene.board)) this.#solid?.draw(picture);
    for (const held of this.#pockets.flatMap((pocket) => [...pocket.querySelectorAll("button")])) {
      held.ariaPressed = String(!held.disabled && held.dataset.from === selected);
    }
  }

  #drawPockets(scene: Scene): void {
    const colors: Color[] = this.#bottom === "white" ? ["black", "white"] : ["white", "black"];
    this.#pockets.forEach((pocket, index) => {
      const color = colors[index] ?? "white";
      const held = scene.pockets?.filter(({ piece }) => piece.color === color) ?? [];
      const buttons = held.map(({ piece, count }) => {
        const [from, figure] = [`${piece.letter}@`, figureOf(piece, scene.board, this.#bottom)];
        const made = html(
          "button",
          { type: "button", "data-from": from, "aria-label": `${nameOf(figure)} in hand, ${count}` },
          asSvg(figure),
          String(count),
        );
        made.disabled = piece.color !== this.#turn?.mover;
        made.addEventListener("pointerdown", (event) => !made.disabled && this.#grab(from, event));
        // A click with no count comes from the keyboard.
        made.addEventListener("click", (event) => event.detail === 0 && this.#press(from));
        return made;
      });
      pocket.replaceChildren(...buttons);
      pocket.hidden = scene.pockets === null;
      pocket.dataset.empty = `${sideName(color, scene.board.family)} has no piece in hand`;
    });
  }
}
