// Text that comes from a file, or goes to one.

import { html } from "./dom";

/** UTF-16 shows by its mark, or by the zero half of each of its first two characters. */
function utf16Of([a, b, c, d]: Uint8Array): "utf-16le" | "utf-16be" | null {
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (b !== 0 && a === 0 && c === 0)) return "utf-16be";
  return null;
}

/** The text of a file, however it was saved. Files get joined, so each line is UTF-8 if it can be, or else Windows-1252. */
export async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  // Windows-1252 has a character for each byte, so a place in the text is one in the bytes.
  return new TextDecoder("windows-1252").decode(bytes).replace(/[^\r\n]+/g, (line, at: number) => {
    try {
      return utf8.decode(bytes.subarray(at, at + line.length));
    } catch {
      return line.replace(/^ï»¿/, "");
    }
  });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  html("a", { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
