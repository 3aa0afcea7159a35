// The actions that take more than one call of the game.

import type { Color, Game } from "variant-chess";
import { mustPoint } from "./game_view";

/** Plays a move in any notation. A player who must point may type just the square. */
export function playTyped(game: Game, text: string, notation: string): void {
  if (mustPoint(game) && /^[a-l]\d+$/.test(text)) game.point(text);
  // ICCS counts the ranks from 0, and in small letters it looks like UCI, which counts them from 1.
  else if (notation === "iccs" && /^([a-i]\d){2}$/.test(text))
    game.play(`${text.slice(0, 2)}-${text.slice(2)}`.toUpperCase());
  else game.play(text.replace(/,\s*$/, ""));
}

export function agreeDraw(game: Game): void {
  game.offerDraw("white");
  game.offerDraw("black");
}

/** Takes back one step. If a player is named, it goes on until that player is to act again. */
export function undo(game: Game, player?: Color): void {
  undoStep(game);
  while (player && game.actor !== player && (game.moves.length > 0 || game.pointed !== null)) undoStep(game);
}

/** In Ambiguous Chess, a game takes back a choice with the pointing that led to it. They are two players' steps, so this points again. */
function undoStep(game: Game): void {
  const plies = game.history();
  game.undo();
  const target = game.moves.length < plies.length ? plies.at(-1)?.to : null;
  if (target && mustPoint(game) && game.moveDetails().filter(({ to }) => to === target).length > 1)
    game.point(target);
}
