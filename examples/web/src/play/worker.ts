// The engine's side of the worker.

import init, { think } from "../../built/engine.js";
import url from "../../built/engine_bg.wasm";
import { messageOf } from "../words";
import type { Answer, Question } from "./engine";

const loaded = init({ module_or_path: new URL(url as unknown as string, import.meta.url) });

async function answer({ saved, depth, milliseconds }: Question): Promise<Answer> {
  try {
    await loaded;
    const uci = think(saved.descriptions, saved.game, depth, milliseconds);
    return uci === undefined ? { error: "it found no move" } : { uci };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Question>) => self.postMessage(await answer(data));
