// The unrolled board, the solid and the pockets as one, with what is selected on them. It knows no rules: it is told
// which moves there are, and passes on any other that is tried.

import { button, html } from "../dom";
import type { Color, Offer, Scene, Turn } from "../rules";
import { capitalised } from "../words";
import { drag } from "./drag";
import { asSvg, nameOf, type Figure } from "./men";
import type { Gestures, Picture } from "./picture";
import type { Solid } from "./solid/solid";
import { Unrolled } from "./unrolled";

export interface Moves {
  play(uci: string): void;
  point(square: string): void;
}

const OBSTACLE = "*";

/** The men by letter and name, since a fairy man is only a lettered disc. */
function legendOf({ men, pockets }: Scene): string {
  const kinds = new Set([...men, ...pockets].map(({ man }) => `${man.letter}\u00a0${man.name}`));
  return [...kinds].sort().join(" · ");
}

export class Stage {
  readonly #unrolled: Unrolled;
  readonly #pockets = [html("div", { class: "pocket" }), html("div", { class: "pocket" })] as const;
  readonly #picker = html("div", { class: "picker", role: "group", "aria-label": "Which move?", hidden: "" });
  readonly #legend = html("p", { class: "hint legend" });
  readonly #beside = html("div", { class: "beside", hidden: "" });
  readonly #moves: Moves | null;
  readonly #gestures: Gestures;
  #solid: Solid | null = null;
  #hasAskedForSolid = false;
  #scene: Scene | null = null;
  #turn: Turn | null = null;
  #bottom: Color = "white";
  /** A square, a pocket such as `N@`, or the obstacle. */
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

  /** Gives the keyboard to the unrolled board. */
  focus(): void {
    this.#unrolled.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Turns the solid back to how it starts. */
  reset(): void {
    this.#solid?.reset();
  }

  /** With no turn, the men can only be looked at. */
  show(scene: Scene, turn: Turn | null = null, bottom: Color = this.#bottom): void {
    this.#scene = scene;
    this.#turn = turn;
    this.#bottom = bottom;
    this.#beside.hidden = !scene.hasSeam;
    if (scene.hasSeam && !this.#hasAskedForSolid) void this.#fetchSolid();
    this.#drawPockets(scene);
    this.#legend.textContent = scene.hasFairies ? legendOf(scene) : "";
    this.#select(null);
    const arrival = scene.lastMove.at(-1);
    if (arrival !== undefined) this.#solid?.reveal(arrival);
  }

  /** The 3D library is fetched only for a board that needs it. */
  async #fetchSolid(): Promise<void> {
    this.#hasAskedForSolid = true;
    try {
      this.#solid = new (await import("./solid/solid")).Solid(this.#gestures);
      this.#beside.append(
        this.#solid.element,
        html("p", { class: "hint" }, "Drag to turn it. Point at a man to see his routes."),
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

  #offers(from: string | null, to?: string): Offer[] {
    return (
      this.#turn?.offers.filter((offer) => offer.from === from && (to === undefined || offer.to === to)) ?? []
    );
  }

  /** The mover's man on a square or in a pocket. */
  #movable(from: string): Figure | null {
    const { men = [], pockets = [] } = this.#scene ?? {};
    const all = [
      ...men.filter(({ square }) => square === from),
      ...pockets.filter(({ man }) => `${man.letter}@` === from),
    ];
    return this.#turn?.task === "putObstacle"
      ? null
      : (all.find(({ man }) => man.color === this.#turn?.mover)?.man ?? null);
  }

  #grab(from: string, event: PointerEvent): boolean {
    const [figure, wasSelected] = [this.#movable(from), from === this.#selected];
    // A click on a rook may be castling.
    if (figure === null || this.#offers(this.#selected, from).length > 0) return false;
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
    else if (from !== null && this.#offers(from, square).length > 0) this.#try(from, square);
    else if (this.#movable(square)) this.#select(square);
    else if (from !== null && this.#turn && (from === OBSTACLE || this.#movable(from)))
      this.#try(from, square);
    else if (this.#turn?.task === "point") this.#moves?.point(square);
    else this.#select(this.#scene?.men.some((standing) => standing.square === square) ? square : null);
  }

  #try(from: string, to: string): void {
    const offers = this.#offers(from, to);
    this.#select(null);
    if (offers.length < 2 || this.#turn?.task === "point") {
      this.#moves?.play(offers[0]?.uci ?? `${from === OBSTACLE ? to : from}${to}`);
      return;
    }
    const pick = (offer: Offer): void => {
      this.#unrolled.focus(to);
      this.#moves?.play(offer.uci);
    };
    const buttons = offers.map((offer) =>
      button(
        { "aria-label": `${offer.text}, ${offer.man.name}` },
        () => pick(offer),
        asSvg(offer.man),
        offer.text,
      ),
    );
    this.#picker.replaceChildren(...buttons);
    this.#picker.hidden = false;
    // After the click that opened it has moved the focus.
    window.setTimeout(() => buttons.at(-1)?.focus());
  }

  #select(from: string | null): void {
    this.#selected = this.#turn?.task === "putObstacle" ? OBSTACLE : from;
    this.#picker.hidden = true;
    this.#draw();
  }

  #draw(): void {
    const [scene, selected, task] = [this.#scene, this.#selected, this.#turn?.task];
    if (scene === null) return;
    const offers =
      selected === null && (task === "point" || task === "choose")
        ? (this.#turn?.offers ?? [])
        : this.#offers(selected);
    const standing = (square: string | null): Scene["men"][number] | undefined =>
      scene.men.find((it) => it.square === square);
    const shown = standing(selected) ?? standing(this.#hovered);
    const picture: Picture = {
      scene,
      bottom: this.#bottom,
      selected,
      targets: new Set(offers.map((offer) => offer.to)),
      // With the usual men on the flat board, routes would only get in a player's way.
      routes: shown && (scene.hasSeam || scene.hasFairies || this.#moves === null) ? shown.routes : [],
    };
    this.#unrolled.draw(picture);
    if (scene.hasSeam) this.#solid?.draw(picture);
    for (const held of this.#pockets.flatMap((pocket) => [...pocket.querySelectorAll("button")])) {
      held.ariaPressed = String(!held.disabled && held.dataset.from === selected);
    }
  }

  #drawPockets(scene: Scene): void {
    const colors: Color[] = this.#bottom === "white" ? ["black", "white"] : ["white", "black"];
    this.#pockets.forEach((pocket, index) => {
      const held = scene.pockets.filter(({ man }) => man.color === colors[index]);
      const buttons = held.map(({ man, count }) => {
        const from = `${man.letter}@`;
        const made = html(
          "button",
          { type: "button", "data-from": from, "aria-label": `${nameOf(man)} in hand, ${count}` },
          asSvg(man),
          String(count),
        );
        made.disabled = man.color !== this.#turn?.mover;
        made.addEventListener("pointerdown", (event) => !made.disabled && this.#grab(from, event));
        // A click with no count comes from the keyboard.
        made.addEventListener("click", (event) => event.detail === 0 && this.#press(from));
        return made;
      });
      pocket.replaceChildren(...buttons);
      pocket.hidden = !scene.hasPockets;
      pocket.dataset.empty = `${capitalised(colors[index] ?? "")}'s pocket is empty`;
    });
  }
}
