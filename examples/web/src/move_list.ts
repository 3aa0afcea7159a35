// A list of moves, by number and side.

import type { Ply } from "variant-chess";
import { button, fill, html } from "./dom";

/** Highlights ply number `played`. If `go` is given, each ply is a button that calls it with its own number. */
export function showMoves(
  list: HTMLElement,
  plies: Ply[],
  played: number,
  go?: (played: number) => void,
): void {
  const rows = new Map<number, Record<Ply["color"], HTMLElement>>();
  let current: HTMLElement | undefined;
  for (const [index, { number, color, san }] of plies.entries()) {
    const text = san ?? "?";
    const row = rows.get(number) ?? { white: html("span"), black: html("span") };
    const ply = go
      ? button({ class: "ply", tabindex: -1 }, () => go(index + 1), text)
      : html("span", { class: "ply" }, text);
    if (index + 1 === played) current = ply;
    row[color].append(ply);
    rows.set(number, row);
  }
  fill(
    list,
    [...rows].map(([number, { white, black }]) =>
      html("li", {}, html("span", { class: "number" }, `${number}.`), white, black),
    ),
  );
  current?.setAttribute("aria-current", "step");
  // `scrollIntoView` would scroll the page too.
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}
