// Reads the files that a user opens or drops, says which encoding was taken, and lets the user choose another.

import { byId, onClick } from "../dom";
import { messageOf } from "../words";

export interface FileListener {
  /** `isRereading` is true when the same files are read again in another encoding. */
  onText(text: string, isRereading: boolean): void;
  onRefusal(message: string): void;
}

const ENCODINGS: Record<string, string[]> = {
  Western: ["windows-1252", "ISO-8859-15", "macintosh"],
  "Central European": ["windows-1250", "ISO-8859-2"],
  Cyrillic: ["windows-1251", "KOI8-R", "KOI8-U", "IBM866", "ISO-8859-5"],
  Greek: ["windows-1253", "ISO-8859-7"],
  Turkish: ["windows-1254"],
  Baltic: ["windows-1257", "ISO-8859-4", "ISO-8859-13"],
  Hebrew: ["windows-1255", "ISO-8859-8"],
  Arabic: ["windows-1256", "ISO-8859-6"],
  Thai: ["windows-874"],
  Vietnamese: ["windows-1258"],
  Chinese: ["GBK", "Big5"],
  Japanese: ["Shift_JIS", "EUC-JP"],
  Korean: ["EUC-KR"],
};

export const MOST_CHARACTERS = 1_000_000;

/** No encoding takes more than three bytes for what JavaScript counts as one character. */
const MOST_BYTES = 3 * MOST_CHARACTERS;

const TOO_LONG = "This page takes at most a million characters at a time.";

/** Documents, archives and pictures are full of control characters, and plain text has none. */
function isPlainText(text: string): boolean {
  return !/[\0-\x08]/.test(text);
}

export class FileOpener {
  readonly #listener: FileListener;
  readonly #row: HTMLElement;
  readonly #note: HTMLElement;
  readonly #encoding: HTMLSelectElement;
  #contents: Uint8Array[] = [];

  /** The ids of its elements start with `view`. Files may be dropped anywhere on the page while that view is shown. */
  constructor(view: string, listener: FileListener) {
    this.#listener = listener;
    this.#row = byId(`${view}-decoding`, HTMLElement);
    this.#note = byId(`${view}-decoded`, HTMLElement);
    this.#encoding = byId(`${view}-encoding`, HTMLSelectElement);
    for (const [script, names] of Object.entries(ENCODINGS))
      this.#encoding.append(...names.map((name) => new Option(`${script}: ${name}`, name)));
    this.#encoding.addEventListener("change", () => void this.#read(this.#contents, this.#encoding.value));

    const input = byId(`${view}-file`, HTMLInputElement);
    onClick(`open-${view}`, () => input.click());
    input.addEventListener("change", () => {
      void this.#open([...(input.files ?? [])]);
      input.value = "";
    });
    const section = byId(view, HTMLElement);
    for (const type of ["dragover", "drop"] as const) {
      window.addEventListener(type, (event) => {
        if (section.hidden || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") void this.#open([...event.dataTransfer.files]);
      });
    }
  }

  /** Hides the encoding, once the editor's text no longer comes from the files. */
  close(): void {
    this.#contents = [];
    this.#row.hidden = true;
  }

  async #open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
      this.#listener.onRefusal(TOO_LONG);
      return;
    }
    try {
      await this.#read(
        await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer()))),
      );
    } catch (error) {
      this.#listener.onRefusal(`That file could not be read: ${messageOf(error)}`);
    }
  }

  async #read(contents: Uint8Array[], encoding?: string): Promise<void> {
    // Its tables are large, so it is fetched only when a file is opened.
    const { decode } = await import("variant-chess/encoding");
    const decoded = contents.map((bytes) => decode(bytes, encoding));
    const text = decoded.map((file) => file.text).join("\n\n");
    if (!isPlainText(text)) {
      this.#listener.onRefusal(
        "That is not a text file. Save it as plain text, or copy its text and paste it here.",
      );
      return;
    }
    if (text.length > MOST_CHARACTERS) {
      this.#listener.onRefusal(TOO_LONG);
      return;
    }
    this.#listener.onText(text, encoding !== undefined);

    this.#contents = contents;
    const taken = [...new Set(decoded.map((file) => file.encoding))];
    // Unicode is recognised for certain, so only the other encodings can be a wrong guess.
    const doubtful = taken.find((name) => !name.startsWith("UTF-"));
    this.#note.textContent = [
      `The file was read as ${taken.join(" and ")}.`,
      decoded.some((file) => file.hasReplaced)
        ? "Some of its bytes do not fit, and are shown as \ufffd."
        : "",
      doubtful ? "If names look wrong, choose another encoding." : "",
    ].join(" ");
    this.#encoding.value = doubtful ?? "";
    this.#encoding.hidden = doubtful === undefined;
    this.#row.hidden = false;
  }
}
