// The dialog that starts a game.

import { byId, onClick } from "../dom";
import type { Inventions } from "../invent";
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
        this.#error.textContent = capitalised(messageOf(error));
      }
    });
  }

  open([board, rules]: [string, string], own: Inventions): void {
    this.#own = own;
    this.#picker.offer({ "Built in": this.#builtIn, "Your own": own.ruleSets });
    this.#picker.choose(board, rules);
    this.#fit();
    this.#dialog.showModal();
  }

  #sitting(): Sitting {
    const { ruleSet, variant } = this.#picker;
    const color = this.#opponent.value;
    const hasEngine = !this.#opponent.disabled && (color === "white" || color === "black");
    const descriptions = ruleSet && this.#own.ruleSets.includes(ruleSet) ? this.#own.descriptions : "";
    const start = this.#start.disabled ? "" : this.#start.value.trim();
    return newSitting(
      descriptions,
      variant,
      start,
      hasEngine ? { color, level: this.#level.selectedIndex } : null,
    );
  }

  /** The engine would see through fog, and some armies cannot be shuffled. */
  #fit(): void {
    const { hasFog = false, canShuffle = false } = this.#picker.ruleSet ?? {};
    if (hasFog) this.#opponent.value = "person";
    this.#opponent.disabled = hasFog;
    this.#level.disabled = this.#opponent.value === "person";
    this.#start.disabled = this.#shuffle.disabled = !canShuffle;
    this.#error.textContent = "";
  }
}
