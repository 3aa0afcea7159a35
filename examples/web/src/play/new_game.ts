// The dialog that starts a game.

import { byId, onClick, quoting } from "../dom";
import type { Inventions } from "../invent";
import { aboutOf, grouped } from "../rule_notes";
import { randomStart, Table, type Choices, type RuleSet } from "../rules";
import { VariantPicker } from "../variant_picker";
import { capitalised, messageOf } from "../words";
import type { Sitting } from "./sitting";

/** @throws If there is no such variant or start. */
export function newSitting(
  descriptions: string,
  variant: string,
  start: string,
  engine: Sitting["engine"],
): Sitting {
  const table = Table.start(descriptions, variant, start);
  const game = table.save();
  table.free();
  return { game, descriptions, engine };
}

export class NewGame {
  readonly #dialog = byId("new-game", HTMLDialogElement);
  readonly #start = byId("start", HTMLInputElement);
  readonly #opponent = byId("opponent", HTMLSelectElement);
  readonly #level = byId("level", HTMLSelectElement);
  readonly #error = byId("new-game-error", HTMLElement);
  readonly #shuffle: HTMLButtonElement;
  readonly #picker: VariantPicker;
  readonly #builtIn: RuleSet[];
  #own: Inventions = { descriptions: "", ruleSets: [] };
  #wantedOpponent = "";

  constructor(choices: Choices, onStart: (sitting: Sitting) => void) {
    this.#builtIn = choices.ruleSets;
    this.#picker = new VariantPicker(
      byId("board", HTMLSelectElement),
      byId("rules", HTMLSelectElement),
      choices.boards,
      () => this.#fit(),
    );
    this.#shuffle = onClick(
      "shuffle",
      () => (this.#start.value = randomStart(Math.floor(Math.random() * 2 ** 32)) ?? ""),
    );
    this.#opponent.addEventListener("change", () => this.#fit());
    onClick("cancel", () => this.#dialog.close());
    this.#dialog.addEventListener("submit", (event) => {
      try {
        onStart(this.#sitting());
      } catch (error) {
        event.preventDefault();
        this.#error.replaceChildren(...quoting(capitalised(messageOf(error))));
      }
    });
  }

  open([board, rules]: [string, string], own: Inventions): void {
    this.#own = own;
    this.#picker.offer(grouped(this.#builtIn, own.ruleSets));
    this.#picker.choose(board, rules);
    this.#fit();
    this.#dialog.showModal();
  }

  get #isOwn(): boolean {
    return this.#own.ruleSets.some((it) => it === this.#picker.ruleSet);
  }

  #sitting(): Sitting {
    const color = this.#opponent.value;
    const hasEngine = !this.#opponent.disabled && (color === "white" || color === "black");
    const descriptions = this.#isOwn ? this.#own.descriptions : "";
    const start = this.#start.disabled ? "" : this.#start.value.trim();
    return newSitting(
      descriptions,
      this.#picker.variant,
      start,
      hasEngine ? { color, level: this.#level.selectedIndex } : null,
    );
  }

  /** The engine would see through fog, and some armies cannot be shuffled. */
  #fit(): void {
    const { hasFog = false, canShuffle = false } = this.#picker.ruleSet ?? {};
    if (!this.#opponent.disabled) this.#wantedOpponent = this.#opponent.value;
    this.#opponent.value = hasFog ? "person" : this.#wantedOpponent;
    this.#opponent.disabled = hasFog;
    this.#level.disabled = this.#opponent.value === "person";
    this.#start.disabled = this.#shuffle.disabled = !canShuffle;
    this.#error.textContent = "";
    byId("rules-about", HTMLElement).textContent = this.#isOwn ? "" : aboutOf(this.#picker.chosen[1]);
  }
}
