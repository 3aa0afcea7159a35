// A text area whose faults are underlined in place, by a copy of its text that lies behind it.

import { button, debounced, fill, html, quoting } from "./dom";
import { readText } from "./files";

export interface Mark {
  /** As indices of the text. */
  start: number;
  end: number;
  line: number;
  isError: boolean;
  message: string;
}

/** More would make typing slow. */
const [MOST_CHARACTERS, MOST_LISTED] = [1_000_000, 200];

const TOO_LONG = "This page takes at most a million characters at a time.";

export class Editor {
  readonly #area: HTMLTextAreaElement;
  readonly #behind = html("div", { class: "behind", "aria-hidden": "true" });
  readonly #list: HTMLElement;
  readonly #onChange: () => void;

  /** The faults go into `list` too. A file may be dropped on the area. */
  constructor(area: HTMLTextAreaElement, list: HTMLElement, onChange: () => void) {
    this.#area = area;
    this.#list = list;
    this.#onChange = onChange;
    area.before(this.#behind);
    area.addEventListener("input", debounced(onChange));
    area.addEventListener("input", () => this.#behind.replaceChildren());
    area.addEventListener("scroll", () => (this.#behind.scrollTop = area.scrollTop));
    area.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    area.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void this.open(files);
    });
  }

  /** The text, or nothing if it is too long, which is then said. */
  read(): string | null {
    if (this.#area.value.length <= MOST_CHARACTERS) return this.#area.value;
    this.#refuse(TOO_LONG);
    return null;
  }

  write(text: string): void {
    this.#area.value = text;
    this.#onChange();
  }

  async open(files: File[]): Promise<void> {
    // In UTF-16, a character takes two bytes.
    if (files.reduce((bytes, file) => bytes + file.size, 0) > 2 * MOST_CHARACTERS) {
      this.#refuse(TOO_LONG);
      return;
    }
    try {
      const text = (await Promise.all(files.map(readText))).join("\n\n");
      if (text.length > MOST_CHARACTERS) this.#refuse(TOO_LONG);
      else this.write(text);
    } catch {
      this.#refuse("That file could not be read.");
    }
  }

  mark(marks: Mark[], onPick?: (mark: Mark) => void): void {
    const text = this.#area.value;
    const parts: (Node | string)[] = [];
    const underlines = new Map<Mark, HTMLElement>();
    let done = 0;
    for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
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

    const pick = (mark: Mark): void => {
      this.#area.focus();
      this.#area.setSelectionRange(mark.start, mark.end);
      this.#area.scrollTop = (underlines.get(mark)?.offsetTop ?? 0) - this.#area.clientHeight / 2;
      onPick?.(mark);
    };
    const item = (mark: Mark): HTMLElement =>
      html(
        "li",
        { class: mark.isError ? "error" : "warning" },
        button({}, () => pick(mark), html("b", {}, `Line ${mark.line}`), " ", ...quoting(mark.message)),
      );
    const rest =
      marks.length > MOST_LISTED
        ? [html("li", {}, `And ${marks.length - MOST_LISTED} more, which are underlined.`)]
        : [];
    this.#list.replaceChildren(...marks.slice(0, MOST_LISTED).map(item), ...rest);
  }

  #refuse(message: string): void {
    this.#list.replaceChildren(html("li", { class: "error" }, html("p", {}, message)));
  }
}
