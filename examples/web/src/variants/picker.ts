// Two lists that name a variant between them: its rule set, and its board.

import { variantInfo, type Catalogue, type VariantInfo } from "variant-chess";
import { byId, html } from "../dom";
import { recallList, rememberList } from "../storage";
import { capitalised } from "../words";
import { catalogueOf } from "./catalogues";
import { aboutOf, GROUPS, titleOf } from "./notes";

/** Where a rule set comes from: the package, the user's own descriptions, or the game that is being played. */
export type Source = "builtIn" | "own" | "game";

export interface Group {
  label: string;
  source: Source;
  names: string[];
  catalogue: Catalogue;
}

/** Rule sets from different sources may have the same name. */
export interface Choice {
  board: string;
  rules: string;
  source: Source;
}

export function ownGroup(catalogue: Catalogue, names = catalogue.names): Group {
  return { label: "Your own", source: "own", names, catalogue };
}

export function builtInGroups(): Group[] {
  const catalogue = catalogueOf("");
  return Object.entries(GROUPS).map(([label, notes]) => ({
    label,
    source: "builtIn",
    names: Object.keys(notes),
    catalogue,
  }));
}

/** It is nothing for a description that has got an error since it was listed. */
function infoOf(name: string, catalogue: Catalogue): VariantInfo | undefined {
  try {
    return variantInfo(name, { catalogue });
  } catch {
    return undefined;
  }
}

/** Small letters without accents, so that `glinski` finds Gliński. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

export class VariantPicker {
  /** What the chosen rule set allows. */
  info: VariantInfo | undefined;
  readonly #board: HTMLSelectElement;
  readonly #rules: HTMLSelectElement;
  #entries: { name: string; group: Group }[] = [];
  /** The user's last choice. It outlasts a reload, and an edit that takes it off the lists for a while. */
  #wanted: { board: string; rules: string; source: string };

  /** The ids of the lists are `prefix` followed by `rules` and `board`. */
  constructor(prefix: string, onChange: () => void) {
    this.#board = byId(`${prefix}board`, HTMLSelectElement);
    this.#rules = byId(`${prefix}rules`, HTMLSelectElement);
    const [board = "flat", rules = "chess", source = "builtIn"] = recallList(this.#rules.id);
    this.#wanted = { board, rules, source };
    this.#board.append(
      ...["flat", "cylinder", "sphere", "hexagon"].map((name) => new Option(capitalised(name), name)),
    );
    for (const select of [this.#board, this.#rules]) {
      select.addEventListener("change", () => {
        const { board, rules, source } = this.chosen;
        // Passing over a rule set that lacks the board must not lose the choice of it.
        this.choose({
          board: select === this.#board || this.#wanted.board === "hexagon" ? board : this.#wanted.board,
          rules,
          source,
        });
        onChange();
      });
    }
  }

  get chosen(): Choice {
    return { board: this.#board.value, rules: this.#rules.value, source: this.#group?.source ?? "builtIn" };
  }

  /** The variant's name, such as `sphere/atomic`. */
  get variant(): string {
    return `${this.#board.value}/${this.#rules.value}`;
  }

  /** The catalogue that has the chosen rule set, unless no rule set is listed. */
  get catalogue(): Catalogue | undefined {
    return this.#group?.catalogue;
  }

  /** Lists the rule sets of these groups that have every word of `search`, and keeps the user's choice if it is among them. */
  offer(groups: Group[], search = ""): void {
    const words = plain(search).split(/\s+/);
    const fits = (...texts: string[]): boolean =>
      words.every((word) => plain(texts.join(" ")).includes(word));
    const found = groups
      .map((group) => ({
        ...group,
        names: group.names.filter((name) => fits(name, titleOf(name), aboutOf(name), group.label)),
      }))
      .filter(({ names }) => names.length > 0);
    this.#entries = found.flatMap((group) => group.names.map((name) => ({ name, group })));
    this.#rules.replaceChildren(
      ...found.map(({ label, source, names }) => {
        const suffix = source === "game" ? " (as in this game)" : "";
        return html("optgroup", { label }, ...names.map((name) => new Option(titleOf(name) + suffix, name)));
      }),
    );
    // A search goes to the first rule set that has those words in its name, and not only in its note.
    const named = this.#entries.findIndex(({ name }) => fits(name, titleOf(name)));
    this.#show(search.trim() === "" ? undefined : named);
  }

  choose(choice: Choice): void {
    this.#wanted = choice;
    rememberList(this.#rules.id, [choice.board, choice.rules, choice.source]);
    this.#show();
  }

  get #group(): Group | undefined {
    return this.#entries[this.#rules.selectedIndex]?.group;
  }

  #show(index?: number): void {
    const { board, rules, source } = this.#wanted;
    index ??= this.#entries.findIndex(({ name, group }) => name === rules && group.source === source);
    this.#rules.selectedIndex = Math.max(0, index);
    this.info = this.catalogue && infoOf(this.#rules.value, this.catalogue);
    const boards: string[] = this.info?.boards ?? [board];
    for (const option of this.#board.options) option.disabled = !boards.includes(option.value);
    this.#board.value = boards.includes(board) ? board : (boards[0] ?? "flat");
  }
}
