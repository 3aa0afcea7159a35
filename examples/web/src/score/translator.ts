// The part of the score's view that writes the games anew, and saves them.

import { languages, type ExportOptions } from "variant-chess";
import { byId, html } from "../dom";
import { download } from "../download";
import { NOTATIONS } from "../notations";
import { keepChoice } from "../storage";
import { capitalised, counted } from "../words";
import type { Report, Translation } from "./checked";

/** The formats of shogi, each with the extension of its file in UTF-8. */
const FORMATS = { kif: "kifu", ki2: "ki2u", csa: "csa" };

/** Laying out more than this would hold up the page. */
const MOST_SHOWN = 20_000;

export class Translator {
  readonly #language = byId("to-language", HTMLSelectElement);
  readonly #form = byId("to-form", HTMLSelectElement);

  constructor(onChange: () => void) {
    this.#language.append(...languages().map(({ name, code }) => new Option(name, code)));
    const files = Object.keys(FORMATS).map((format): [string, string] => [
      `${format.toUpperCase()} file`,
      format,
    ]);
    const forms = {
      chess: NOTATIONS.chess,
      shogi: [...NOTATIONS.shogi, ...files],
      xiangqi: NOTATIONS.xiangqi,
    };
    for (const [family, all] of Object.entries(forms))
      this.#form.append(
        html("optgroup", { label: capitalised(family) }, ...all.map((form) => new Option(...form))),
      );
    for (const select of [this.#language, this.#form]) {
      keepChoice(select);
      select.addEventListener("change", () => {
        this.#fit();
        onChange();
      });
    }
    this.#fit();
  }

  get options(): ExportOptions {
    const format = this.#format;
    return format ? { format } : { language: this.#language.value, notation: this.#form.value };
  }

  show(translation: Translation, reports: Report[]): void {
    const { text } = translation;
    const rest = text.length > MOST_SHOWN ? "…\n\nThe saved file has the rest." : "";
    byId("translation", HTMLTextAreaElement).value = text.slice(0, MOST_SHOWN) + rest;
    byId("untranslated", HTMLElement).textContent = this.#untranslated(translation, reports).join(" ");
  }

  save({ text }: Translation): void {
    download(this.#format ? `games.${FORMATS[this.#format]}` : `games.${this.#language.value}.pgn`, text);
  }

  get #format(): keyof typeof FORMATS | undefined {
    return Object.hasOwn(FORMATS, this.#form.value) ? (this.#form.value as keyof typeof FORMATS) : undefined;
  }

  #fit(): void {
    const hasDescriptive = languages()[this.#language.selectedIndex]?.hasDescriptive ?? false;
    for (const option of this.#form.options)
      option.disabled = option.value === "descriptive" && !hasDescriptive;
    if (this.#form.selectedOptions[0]?.disabled) this.#form.selectedIndex = 0;
    byId("save-translation", HTMLElement).textContent = `Save ${(this.#format ?? "pgn").toUpperCase()}`;
  }

  /** A sentence for each reason why some games are not translated as asked. */
  #untranslated({ clashes, misfits }: Translation, reports: Report[]): string[] {
    const sentences = [];
    const faulty = reports.flatMap(({ reading }, index) => (reading === null ? [index + 1] : []));
    if (faulty.length === 1)
      sentences.push(`Game ${faulty.join()} has an error, so it is saved as written, not translated.`);
    if (faulty.length > 1) {
      const numbers = faulty.slice(0, 10).join(", ") + (faulty.length > 10 ? "…" : "");
      sentences.push(
        `${faulty.length} games have errors, so they are saved as written, not translated: ${numbers}.`,
      );
    }
    if (clashes > 0 && ["san", "long", "fide", "descriptive"].includes(this.#form.value))
      sentences.push(
        `English is kept for ${counted(clashes, "game")}, in which a letter of this language would name another piece.`,
      );
    if (misfits > 0)
      sentences.push(`PGN is kept for ${counted(misfits, "game")}, since that format holds only shogi.`);
    return sentences;
  }
}
