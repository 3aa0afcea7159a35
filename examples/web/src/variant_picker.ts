// Two lists that name a variant between them: its board, and its rule set.

import { html } from "./dom";
import type { RuleSet } from "./rules";
import { title } from "./words";

export class VariantPicker {
  readonly #board: HTMLSelectElement;
  readonly #rules: HTMLSelectElement;
  #ruleSets: RuleSet[] = [];

  constructor(board: HTMLSelectElement, rules: HTMLSelectElement, boards: string[], onChange: () => void) {
    [this.#board, this.#rules] = [board, rules];
    board.replaceChildren(...boards.map((name) => new Option(title(name), name)));
    for (const select of [board, rules]) {
      select.addEventListener("change", () => {
        this.#fitBoard();
        onChange();
      });
    }
  }

  get ruleSet(): RuleSet | undefined {
    return this.#ruleSets[this.#rules.selectedIndex];
  }

  get variant(): string {
    return `${this.#board.value}/${this.#rules.value}`;
  }

  /** Lists these groups of rule sets, by their labels, and keeps the choice if it can. */
  offer(groups: Record<string, RuleSet[]>): void {
    const chosen = this.#rules.value;
    const filled = Object.entries(groups).filter(([, ruleSets]) => ruleSets.length > 0);
    this.#ruleSets = filled.flatMap(([, ruleSets]) => ruleSets);
    this.#rules.replaceChildren(
      ...filled.map(([label, ruleSets]) =>
        html("optgroup", { label }, ...ruleSets.map(({ name }) => new Option(title(name), name))),
      ),
    );
    this.choose(this.#board.value, chosen);
  }

  choose(board: string, rules: string): void {
    this.#rules.selectedIndex = Math.max(
      0,
      this.#ruleSets.findLastIndex(({ name }) => name === rules),
    );
    this.#board.value = board;
    this.#fitBoard();
  }

  #fitBoard(): void {
    const boards = this.ruleSet?.boards ?? [];
    for (const option of this.#board.options) option.disabled = !boards.includes(option.value);
    if (!boards.includes(this.#board.value)) this.#board.selectedIndex = 0;
  }
}
