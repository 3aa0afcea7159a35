// The engine's side of the worker.

import { loadRules, Table } from "../rules";
import { messageOf } from "../words";
import type { Answer, Question } from "./engine";

const loaded = loadRules();

async function think({ sitting, depth, milliseconds }: Question): Promise<Answer> {
  try {
    await loaded;
    const table = Table.load(sitting.descriptions, sitting.game);
    const uci = table.think(depth, milliseconds);
    table.free();
    return uci === undefined ? { error: "it found no move" } : { uci };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Question>) => self.postMessage(await think(data));
