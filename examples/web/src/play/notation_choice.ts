// The list in which a player of shogi or xiangqi chooses how the moves are written. Chess has its languages instead.

import type { Scene } from "variant-chess";
import { byId } from "../dom";
import { notationsFor } from "../notations";
import { recall, remember } from "../storage";

export class NotationChoice {
  readonly #select = byId("notation", HTMLSelectElement);
  #key = "";

  constructor(onChange: () => void) {
    this.#select.addEventListener("change", () => {
      remember(this.#key, this.#select.value);
      onChange();
    });
  }

  get value(): string {
    return this.#select.value;
  }

  offer(scene: Scene): void {
    this.#key = `notation-${scene.board.family}`;
    const all = notationsFor(scene);
    this.#select.replaceChildren(
      ...all.map(([label, name]) => new Option(label, name, false, name === recall(this.#key))),
    );
    this.#select.hidden = all.length === 1;
  }
}
