// The view in which a variant is described.

import samples from "../../variants.ini";
import { Stage } from "./board/stage";
import { byId, onClick } from "./dom";
import { Editor, type Mark } from "./editor";
import { describe, preview, type Choices, type LineFault, type RuleSet } from "./rules";
import { recall, remember } from "./storage";
import { VariantPicker } from "./variant_picker";
import { counted, messageOf } from "./words";

/** Without its heading, which is about the command line. */
const SAMPLE = samples.slice(samples.indexOf("\n\n") + 2);

export interface Inventions {
  descriptions: string;
  ruleSets: RuleSet[];
}

function marksOf(text: string, faults: LineFault[]): Mark[] {
  const lines = [...text.matchAll(/(?<=^|\n)[^\n]*/g)];
  return faults.map(({ line, message }) => {
    const found = lines[line - 1];
    const start = found?.index ?? 0;
    return { start, end: start + (found?.[0].length ?? 0), line, isError: true, message };
  });
}

export class Invent {
  readonly #area = byId("invent-text", HTMLTextAreaElement);
  readonly #editor = new Editor(this.#area, byId("invent-faults", HTMLElement), () => this.open());
  readonly #stage = new Stage(byId("invent-stage", HTMLElement));
  readonly #verdict = byId("invent-verdict", HTMLElement);
  readonly #picker: VariantPicker;
  readonly #play: HTMLButtonElement;
  #checked: { text: string; found: ReturnType<typeof describe> } | null = null;

  constructor(choices: Choices, onPlay: (variant: [board: string, rules: string]) => void) {
    this.#picker = new VariantPicker(
      byId("invent-board", HTMLSelectElement),
      byId("invent-rules", HTMLSelectElement),
      choices.boards,
      () => this.open(),
    );
    this.#area.value = recall("descriptions") ?? SAMPLE;
    this.#play = onClick("play-it", () => {
      // The last key may not have been checked yet.
      this.open();
      if (!this.#play.disabled) onPlay(this.#picker.chosen);
    });
  }

  /** The text as it stands, and the rule sets in it that are sound. */
  get inventions(): Inventions {
    const descriptions = this.#editor.read() ?? "";
    return { descriptions, ruleSets: this.#describe(descriptions).ruleSets };
  }

  open(): void {
    const text = this.#editor.read();
    const { ruleSets, faults } = this.#describe(text ?? "");
    if (text !== null) {
      remember("descriptions", text);
      this.#editor.mark(marksOf(text, faults));
    }
    this.#picker.offer({ "Your own": ruleSets });
    this.#verdict.textContent = `${counted(ruleSets.length, "variant")} to play, and ${faults.length === 0 ? "no error" : counted(faults.length, "error")}`;
    let canPlay = ruleSets.length > 0;
    try {
      if (canPlay) this.#stage.show(preview(text ?? "", this.#picker.variant));
    } catch (error) {
      canPlay = false;
      this.#verdict.textContent = messageOf(error);
    }
    this.#play.disabled = byId("invent-stage", HTMLElement).hidden = !canPlay;
  }

  /** Each view asks as it opens, mostly of the same text. */
  #describe(text: string): ReturnType<typeof describe> {
    if (this.#checked?.text !== text) this.#checked = { text, found: describe(text) };
    return this.#checked.found;
  }
}
