// The engine, which thinks in a worker so that the page stays free.

import type { SavedGame } from "./saved_game";

export interface Question {
  saved: SavedGame;
  depth: number;
  milliseconds: number;
}

export type Answer = { uci: string } | { error: string };

export const LEVELS = [
  { name: "Gentle", depth: 1, milliseconds: 200 },
  { name: "Steady", depth: 3, milliseconds: 500 },
  { name: "Its best", depth: 48, milliseconds: 1500 },
] as const;

export function levelOf({ engine }: SavedGame): (typeof LEVELS)[number] {
  return LEVELS[engine?.level ?? 0] ?? LEVELS[0];
}

export class Engine {
  #worker: Worker | null = null;
  #isThinking = false;

  /** Asks for a move, given the milliseconds on the engine's clock if it has one. An earlier question that is still open gets no answer. */
  ask(saved: SavedGame, timeLeft: number | null, onAnswer: (answer: Answer) => void): void {
    this.stop();
    const answer = (found: Answer): void => {
      // A worker that has failed, perhaps to download the rules, would only fail again.
      if ("error" in found) this.stop();
      this.#isThinking = false;
      onAnswer(found);
    };
    this.#worker ??= new Worker("worker.js", { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => answer(data);
    this.#worker.onerror = () => answer({ error: "it could not be started" });
    this.#isThinking = true;
    const { depth, milliseconds } = levelOf(saved);
    const affordable = (timeLeft ?? Infinity) / 40;
    this.#worker.postMessage({
      saved,
      depth,
      milliseconds: Math.min(milliseconds, affordable),
    } satisfies Question);
  }

  /** A search cannot be interrupted from outside, so its worker is ended. */
  stop(): void {
    if (!this.#isThinking) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#isThinking = false;
  }
}
