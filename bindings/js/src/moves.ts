// Moves on their way to and from the WebAssembly.

import { badArgument, checkOptions } from "./errors.js";
import type { MoveInput, Square } from "./types.js";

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

/** The moves that start on `options.square`, or all of them. */
export function startingOn(options: { square?: Square } | undefined, moves: string[]): string[] {
  if (options === undefined) return moves;
  checkOptions(options, ["square"]);
  const { square } = options;
  return square === undefined ? moves : moves.filter((move) => /^[a-z]\d+/.exec(move)?.[0] === square);
}

export function textOf(move: MoveInput): string {
  if (typeof move === "string") return move;
  const { uci, from, to, promotion } = Object(move) as Record<string, unknown>;
  if (typeof uci === "string") return uci;
  const parts = [from, to, promotion ?? ""];
  if (parts.every((part) => typeof part === "string")) return parts.join("");
  throw badArgument("move", "it must be a text, or an object with `from` and `to`");
}

export function destinationsOf<Key extends string>(json: string): Map<Key, Key[]> {
  return new Map(Object.entries(JSON.parse(json) as object) as [Key, Key[]][]);
}
