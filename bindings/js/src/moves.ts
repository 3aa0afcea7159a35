// Moves on their way to and from the WebAssembly.

import { badArgument } from "./errors.js";
import type { MoveInput } from "./types.js";

/** The code of a move whose text must be asked for each time. */
const UNCODED = 0xffff;

/** By code. Making a string costs far more than finding a move, so each is made once. */
const TEXTS = new Array<string | undefined>(UNCODED);

export function textsOf(
  codes: Uint16Array,
  id: number,
  ask: (id: number, index: number) => string | undefined,
): string[] {
  const texts: string[] = [];
  for (const code of codes) {
    const text = code === UNCODED ? ask(id, texts.length) : (TEXTS[code] ??= ask(id, texts.length));
    texts.push(text ?? "");
  }
  return texts;
}

export function textOf(move: MoveInput): string {
  if (typeof move === "string") return move;
  const { from, to, promotion = "" } = Object(move) as Record<string, unknown>;
  if (typeof from === "string" && typeof to === "string" && typeof promotion === "string")
    return from + to + promotion;
  throw badArgument("move", "it must be a text, or an object with `from` and `to`");
}

export function destinationsOf<Key extends string>(json: string): Map<Key, Key[]> {
  return new Map(Object.entries(JSON.parse(json) as object) as [Key, Key[]][]);
}
