// Shows the faults of a text area: underlined in place, by a copy of the text that lies behind it, and in a list.

import { button, fill, html, quoting } from "../dom";

export interface Mark {
  /** `start` and `end` are indices of the text. */
  start: number;
  end: number;
  line: number;
  isError: boolean;
  message: string;
}

/** A longer list would make typing slow. */
const MOST_LISTED = 200;

/** Laying out a copy of a longer text would hold up the page, so its faults are only listed. */
const MOST_UNDERLINED = 100_000;

export class Underlines {
  readonly #area: HTMLTextAreaElement;
  readonly #behind = html("div", { class: "behind", "aria-hidden": "true" });
  readonly #list: HTMLElement;

  constructor(area: HTMLTextAreaElement, list: HTMLElement) {
    this.#area = area;
    this.#list = list;
    area.before(this.#behind);
    area.addEventListener("input", () => this.#behind.replaceChildren());
    area.addEventListener("scroll", () => (this.#behind.scrollTop = area.scrollTop));
  }

  /** A click on a mark in the list selects its text, and calls `onPick`. */
  show<T extends Mark>(marks: T[], onPick?: (mark: T) => void): void {
    const isUnderlined = marks.length > 0 && this.#area.value.length <= MOST_UNDERLINED;
    const text = isUnderlined ? this.#area.value : "";
    const parts: (Node | string)[] = [];
    const underlines = new Map<Mark, HTMLElement>();
    let done = 0;
    for (const mark of isUnderlined ? marks.toSorted((a, b) => a.start - b.start) : []) {
      const start = Math.max(mark.start, done);
      const underline = html(
        "mark",
        { class: mark.isError ? "error" : "warning" },
        text.slice(start, Math.max(mark.end, start)),
      );
      parts.push(text.slice(done, start), underline);
      underlines.set(mark, underline);
      done = Math.max(mark.end, start);
    }
    fill(this.#behind, [...parts, `${text.slice(done)}\n`]);
    this.#behind.scrollTop = this.#area.scrollTop;

    const pick = (mark: T): void => {
      // A text area scrolls to its caret when it gets the focus, but not to a selection.
      this.#area.setSelectionRange(mark.start, mark.start);
      this.#area.focus();
      this.#area.setSelectionRange(mark.start, mark.end);
      const underline = underlines.get(mark);
      if (underline) this.#area.scrollTop = underline.offsetTop - this.#area.clientHeight / 2;
      onPick?.(mark);
    };
    const item = (mark: T): HTMLElement =>
      html(
        "li",
        { class: mark.isError ? "error" : "warning" },
        button({}, () => pick(mark), html("b", {}, `Line ${mark.line}`), " ", ...quoting(mark.message)),
      );
    const rest =
      marks.length > MOST_LISTED
        ? [
            html(
              "li",
              {},
              `And ${marks.length - MOST_LISTED} more${isUnderlined ? ", which are underlined" : ""}.`,
            ),
          ]
        : [];
    this.#list.replaceChildren(...marks.slice(0, MOST_LISTED).map(item), ...rest);
  }
}
