// The view in which a variant is described.

import { Position, type Catalogue, type DescriptionError } from "variant-chess";
import samples from "../../variants.ini";
import { BoardView } from "./board/board_view";
import { showGuides } from "./board/guides";
import { sightOf } from "./board/picture";
import { byId, onClick } from "./dom";
import { Editor } from "./editor/editor";
import type { Mark } from "./editor/underlines";
import { catalogueOf } from "./variants/catalogues";
import { isSameButForNames, isUsedIn, withFreeNames } from "./variants/descriptions";
import { titleOf } from "./variants/notes";
import { ownGroup, VariantPicker, type Choice } from "./variants/picker";
import { counted, messageOf } from "./words";

/** The sample file, without its opening comment about the command line. */
const SAMPLE = samples.slice(samples.indexOf("\n\n") + 2);

function marksOf(text: string, faults: DescriptionError[]): Mark[] {
  const lines = [...text.matchAll(/(?<=^|\n)[^\n]*/g)];
  return faults.map((fault) => {
    const [line, { message }] = [fault.line ?? 1, fault];
    const found = lines[line - 1];
    const start = found?.index ?? 0;
    return { start, end: start + (found?.[0].length ?? 0), line, isError: true, message };
  });
}

export class Invent {
  readonly #editor = new Editor({
    view: "invent",
    storageKey: "descriptions",
    sample: SAMPLE,
    onChange: () => this.open(),
  });
  readonly #boardsElement = byId("invent-boards", HTMLElement);
  readonly #boards = new BoardView(this.#boardsElement);
  readonly #guides = byId("invent-guides", HTMLElement);
  readonly #verdict = byId("invent-verdict", HTMLElement);
  readonly #picker: VariantPicker;
  readonly #play: HTMLButtonElement;
  #listed: string[] = [];

  constructor(onPlay: (choice: Choice) => void) {
    this.#picker = new VariantPicker("invent-", () => this.open());
    this.#play = onClick("play-it", () => {
      this.#editor.flush();
      if (!this.#play.disabled) onPlay(this.#picker.chosen);
    });
  }

  /** The text as it stands, loaded. */
  get inventions(): Catalogue {
    return catalogueOf(this.#editor.text ?? "");
  }

  /** Checks the text, and shows the chosen variant. */
  open(): void {
    const { text, names, faults } = this.inventions;
    this.#editor.underlines.show(marksOf(text, faults));
    this.#verdict.textContent = `${counted(names.length, "variant")} to play, and ${faults.length === 0 ? "no error" : counted(faults.length, "error")}`;

    const chosen = this.#picker.chosen.rules;
    const isGone = chosen !== "" && !names.includes(chosen);
    // If the chosen name has gone and a new one has come, the variant has been renamed.
    const added = names.find((name) => !this.#listed.includes(name));
    const renamed = isGone && !isUsedIn(text)(chosen) && added;
    // A variant that is being edited often has an error. It stays chosen, and its last good board stays in view.
    const isBroken = isGone && !renamed && faults.length > 0;
    if (isBroken) {
      this.#verdict.append(`. ${titleOf(chosen)} is shown as it was before the error.`);
      this.#list(names.toSpliced(this.#listed.indexOf(chosen), 0, chosen));
    } else {
      if (renamed) this.#picker.choose({ ...this.#picker.chosen, rules: renamed });
      this.#list(names);
    }
    const canPlay = !isBroken && names.length > 0 && this.#preview();
    this.#play.disabled = !canPlay;
    this.#boardsElement.hidden = !canPlay && !isBroken;
    this.#guides.hidden ||= this.#boardsElement.hidden;
    for (const element of [this.#boardsElement, this.#guides]) element.classList.toggle("outdated", isBroken);
  }

  /** Adds the description that a game came with, unless the user already has it, and chooses its variant. */
  add(description: string, { board, rules }: Choice): void {
    const own = this.inventions;
    const kept = own.names.find(
      (name) => name.startsWith(rules) && isSameButForNames(own.excerpt(name), description),
    );
    // With names that the user's text does not use, and standing before it, it changes the meaning of nothing.
    const { text, names } = withFreeNames(description, isUsedIn(own.text));
    if (!kept) this.#editor.prepend(`${text}\n`);
    this.#picker.choose({ board, rules: kept ?? names.get(rules) ?? rules, source: "own" });
  }

  #list(names: string[]): void {
    this.#listed = names;
    this.#picker.offer([ownGroup(this.inventions, names)]);
  }

  /** Returns whether the chosen variant has a start to show. */
  #preview(): boolean {
    try {
      const start = new Position(this.#picker.variant, { catalogue: this.inventions });
      this.#boards.show(sightOf(start));
      showGuides(this.#guides, start, "new");
      return true;
    } catch (error) {
      this.#verdict.textContent = messageOf(error);
      return false;
    }
  }
}
