// The reader's side of the worker.

import { messageOf } from "../words";
import { Checked } from "./checked";
import type { Answer, Call } from "./reader";

const checked = new Checked();

function answer({ method, parameters }: Call): Answer {
  try {
    return { value: (checked[method] as (...all: unknown[]) => unknown)(...parameters) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<Call>) => self.postMessage(answer(data));
