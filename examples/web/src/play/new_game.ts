// The dialog that starts a game.

import { Position, type Catalogue } from "variant-chess";
import { miniature } from "../board/grid";
import { showGuides } from "../board/guides";
import { byId, onClick, quoting } from "../dom";
import { sideName } from "../sides";
import { keepChoice } from "../storage";
import { catalogueOf } from "../variants/catalogues";
import { aboutOf } from "../variants/notes";
import { builtInGroups, ownGroup, VariantPicker, type Choice, type Group } from "../variants/picker";
import { capitalised, messageOf } from "../words";
import { CONTROLS } from "./clocks";
import { LEVELS } from "./engine";
import { newSavedGame, type SavedGame } from "./saved_game";

export class NewGame {
  readonly #dialog = byId("new-game", HTMLDialogElement);
  readonly #search = byId("search", HTMLInputElement);
  readonly #start = byId("start", HTMLInputElement);
  readonly #opponent = byId("opponent", HTMLSelectElement);
  readonly #level = byId("level", HTMLSelectElement);
  readonly #clock = byId("clock", HTMLSelectElement);
  readonly #guides = byId("rules-guides", HTMLDetailsElement);
  readonly #error = byId("new-game-error", HTMLElement);
  readonly #shuffle: HTMLButtonElement;
  readonly #picker = new VariantPicker("", () => this.#fit());
  #groups: Group[] = [];
  #wantedOpponent = "";
  /** How many starts the number in its field was drawn from. */
  #shuffledStarts = 0;

  constructor(onStart: (saved: SavedGame) => void) {
    this.#level.append(
      ...LEVELS.map(({ name }) => new Option(name, name, name === "Steady", name === "Steady")),
    );
    this.#clock.append(...CONTROLS.map(([label, control]) => new Option(label, control)));
    for (const select of [this.#level, this.#opponent, this.#clock]) keepChoice(select);
    this.#shuffle = onClick("shuffle", () => {
      this.#start.value = String(Math.floor(Math.random() * this.#shuffledStarts));
      this.#preview();
    });
    this.#search.addEventListener("input", () => {
      this.#picker.offer(this.#groups, this.#search.value);
      this.#fit();
    });
    this.#start.addEventListener("input", () => this.#preview());
    this.#opponent.addEventListener("change", () => this.#fit());
    onClick("cancel", () => this.#dialog.close());
    this.#dialog.addEventListener("submit", (event) => {
      try {
        const saved = this.#saved();
        // Closing scrolls back to the button that opened the dialog, so it must come before the board is shown.
        this.#dialog.close();
        onStart(saved);
      } catch (error) {
        event.preventDefault();
        this.#error.replaceChildren(...quoting(capitalised(messageOf(error))));
      }
    });
  }

  /** `own` has the user's descriptions, and `game` is the description that the present game is played by. */
  open(choice: Choice, own: Catalogue, game = ""): void {
    const catalogue = catalogueOf(game);
    const names = catalogue.names.filter((name) => name === choice.rules);
    this.#groups = [
      { label: "From this game", source: "game", names, catalogue },
      ...builtInGroups(),
      ownGroup(own),
    ];
    this.#search.value = "";
    this.#picker.offer(this.#groups);
    this.#dialog.showModal();
    // A list scrolls to its choice only while it is shown.
    this.#picker.choose(choice);
    this.#fit();
  }

  get #shuffledStart(): string | undefined {
    return this.#start.disabled ? undefined : this.#start.value.trim() || undefined;
  }

  #saved(): SavedGame {
    const color = this.#opponent.value;
    const hasEngine = !this.#opponent.disabled && (color === "white" || color === "black");
    return newSavedGame(
      this.#picker.catalogue?.excerpt(this.#picker.chosen.rules) ?? "",
      this.#picker.variant,
      { start: this.#shuffledStart, clock: this.#clock.value || undefined },
      hasEngine ? { color, level: this.#level.selectedIndex } : null,
    );
  }

  /** Disables what the rule set rules out: the engine would see through fog, and some starts cannot be shuffled. */
  #fit(): void {
    const { info, chosen } = this.#picker;
    const { hasFog = false, shuffledStarts = 0, family = "chess" } = info ?? {};
    if (!this.#opponent.disabled) this.#wantedOpponent = this.#opponent.value;
    this.#opponent.value = hasFog ? "person" : this.#wantedOpponent;
    this.#opponent.disabled = hasFog;
    for (const option of this.#opponent.options) {
      if (option.value === "white" || option.value === "black")
        option.text = `Engine plays ${sideName(option.value, family)}`;
    }
    this.#level.disabled = this.#opponent.value === "person";
    // A start's number means another start on ten files.
    if (shuffledStarts > 0 && shuffledStarts !== this.#shuffledStarts) {
      [this.#start.value, this.#shuffledStarts] = ["", shuffledStarts];
    }
    this.#start.disabled = this.#shuffle.disabled = shuffledStarts === 0;
    this.#error.textContent = "";
    byId("begin", HTMLButtonElement).disabled = !info;
    const about = chosen.source === "builtIn" ? aboutOf(chosen.rules) : "";
    byId("rules-about", HTMLElement).textContent = info ? about : "No rule set has those words.";
    this.#preview();
  }

  /** Shows the start, or the usual one while the text for a shuffled start is not yet right. */
  #preview(): void {
    const { variant, catalogue } = this.#picker;
    const positionOf = (start?: string): Position | undefined => {
      try {
        return new Position(variant, { catalogue, start });
      } catch {
        return undefined;
      }
    };
    const [position, preview] = [
      positionOf(this.#shuffledStart) ?? positionOf(),
      byId("preview", HTMLElement),
    ];
    this.#guides.hidden = !position;
    preview.replaceChildren();
    if (!position) return;
    preview.append(miniature(position.scene(), "The starting position").element);
    showGuides(this.#guides, position, "all");
  }
}
