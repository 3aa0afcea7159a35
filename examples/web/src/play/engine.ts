// The engine, which thinks in a worker so that the page stays free.

import type { Sitting } from "./sitting";

export interface Question {
  sitting: Sitting;
  depth: number;
  milliseconds: number;
}

export type Answer = { uci: string } | { error: string };

const LEVELS = [
  { depth: 1, milliseconds: 200 },
  { depth: 3, milliseconds: 500 },
  { depth: 48, milliseconds: 1500 },
] as const;

export class Engine {
  #worker: Worker | null = null;
  #isThinking = false;

  /** Any earlier question goes unanswered. */
  ask(sitting: Sitting, onAnswer: (answer: Answer) => void): void {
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
    this.#worker.postMessage({
      sitting,
      ...(LEVELS[sitting.engine?.level ?? 0] ?? LEVELS[0]),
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
