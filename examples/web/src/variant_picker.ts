// Two lists that name a variant between them: its board, and its rule set.

import { html } from "./dom";
import type { RuleSet } from "./rules";
import { titleOf } from "./rule_notes";
import { capitalised } from "./words";

export class VariantPicker {
  readonly #board: HTMLSelectElement;
  readonly #rules: HTMLSelectElement;
  #ruleSets: RuleSet[] = [];
  /** The last choice, which is kept while an edit takes it off the list. */
  #wanted = "orthodox";

  constructor(board: HTMLSelectElement, rules: HTMLSelectElement, boards: string[], onChange: () => void) {
    this.#board = board;
    this.#rules = rules;
    rules.addEventListener("change", () => (this.#wanted = rules.value));
    board.replaceChildren(...boards.map((name) => new Option(capitalised(name), name)));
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

  get chosen(): [board: string, rules: string] {
    return [this.#board.value, this.#rules.value];
  }

  get variant(): string {
    return this.chosen.join("/");
  }

  /** Lists these groups of rule sets, by their labels, and keeps the choice if it can. */
  offer(groups: Record<string, RuleSet[]>): void {
    const filled = Object.entries(groups).filter(([, ruleSets]) => ruleSets.length > 0);
    this.#ruleSets = filled.flatMap(([, ruleSets]) => ruleSets);
    this.#rules.replaceChildren(
      ...filled.map(([label, ruleSets]) =>
        html("optgroup", { label }, ...ruleSets.map(({ name }) => new Option(titleOf(name), name))),
      ),
    );
    this.choose(this.#board.value, this.#wanted);
  }

  choose(board: string, rules: string): void {
    this.#wanted = rules;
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
