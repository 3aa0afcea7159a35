// The two clocks of a game, which tick.

import type { Color, Family, Game } from "variant-chess";
import { byId, html } from "../dom";
import { sideName } from "../sides";

/** Each is a label and a time control. */
export const CONTROLS = [
  ["No clock", ""],
  ["1 min", "60"],
  ["3 min + 2 s", "180+2"],
  ["5 min + 3 s", "300+3"],
  ["10 min + 5 s", "600+5"],
  ["15 min + 10 s", "900+10"],
  ["30 min + 20 s", "1800+20"],
  ["10 min, then 30 s a move", "600+1x30"],
] as const;

const [TICK_MS, SHORT_MS] = [100, 10_000];

/** The milliseconds until a player's flag would fall, or nothing without a clock. */
export function timeOf(game: Game, player: Color): number | null {
  const main = game.timeLeft(player);
  return main === 0 ? (game.viewFor(player).clock?.[player].byoyomi ?? 0) : main;
}

function written(milliseconds: number): string {
  if (milliseconds < SHORT_MS) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Clocks {
  readonly #element = byId("clocks", HTMLElement);
  #timer: number | undefined;

  /** Shows a game's clocks from now on, and calls `onFlag` if it ends meanwhile. */
  follow(game: Game, family: Family, onFlag: () => void): void {
    window.clearInterval(this.#timer);
    this.#element.hidden = game.timeLeft("white") === null;
    if (this.#element.hidden) return;
    const faces = (["white", "black"] as const).map((color) => {
      const time = html("b");
      const hasByoyomi = Boolean(game.viewFor(color).clock?.[color].byoyomi);
      return {
        color,
        time,
        hasByoyomi,
        face: html("p", { role: "timer" }, sideName(color, family), " ", time),
      };
    });
    const show = (): void => {
      for (const { color, time, hasByoyomi, face } of faces) {
        const left = timeOf(game, color) ?? 0;
        const isInByoyomi = hasByoyomi && game.timeLeft(color) === 0;
        time.textContent = (isInByoyomi ? "byoyomi " : "") + written(left);
        face.classList.toggle("running", game.actor === color);
        face.classList.toggle("short", left < SHORT_MS && isInByoyomi === hasByoyomi);
      }
    };
    this.#element.replaceChildren(...faces.map(({ face }) => face));
    show();
    if (!game.isGameOver())
      this.#timer = window.setInterval(() => (game.isGameOver() ? onFlag() : show()), TICK_MS);
  }
}
