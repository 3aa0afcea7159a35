// Calls the worker that checks a text of games.

import type { Checked } from "./checked";

export interface Call {
  method: keyof Checked;
  parameters: unknown[];
}

export type Answer = { value: unknown } | { error: string };

export class Reader {
  #worker: Worker | null = null;
  /** The worker answers in order. */
  #waiting: ((answer: Answer) => void)[] = [];

  /** `onBusy` is told whether any call is open, whenever that may have changed. */
  constructor(private readonly onBusy: (isBusy: boolean) => void) {}

  async call<Method extends keyof Checked>(
    method: Method,
    ...parameters: Parameters<Checked[Method]>
  ): Promise<ReturnType<Checked[Method]>> {
    if (!this.#worker) {
      this.#worker = new Worker("reader.js", { type: "module" });
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.shift()?.(data);
      this.#worker.onerror = () => {
        const waiting = this.#waiting;
        this.cancel();
        for (const hear of waiting) hear({ error: "the reader could not be started" });
      };
    }
    this.#worker.postMessage({ method, parameters } satisfies Call);
    this.onBusy(true);
    const answer = await new Promise<Answer>((hear) => this.#waiting.push(hear));
    // Later, because the caller may go straight on to another call.
    window.setTimeout(() => this.onBusy(this.#waiting.length > 0));
    if ("error" in answer) throw new Error(answer.error);
    return answer.value as ReturnType<Checked[Method]>;
  }

  /** Gives up the open calls, which then never return. A worker cannot be interrupted, so a busy one is ended. */
  cancel(): void {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting = [];
  }
}
