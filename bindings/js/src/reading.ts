// Texts of games, read a window at a time.

import { Catalogue } from "./catalogue.js";
import { badArgument } from "./errors.js";
import * as native from "./native.js";
import { GameRecord, placed, type Place, type Row } from "./record.js";

export interface ReadOptions {
  /** The variant of a game that has no `Variant` tag. The default is chess. */
  variant?: string;
  /** Further variants that a `Variant` tag may name. */
  catalogue?: Catalogue;
  /** The language of the moves. By default it is detected. */
  language?: string;
  /** The language in which a wrong move is explained. The default is English. */
  messages?: string;
  /** Whether to take only PGN's own SAN, and to make errors of warnings. */
  strict?: boolean;
  /** Whether to accept an ambiguous move, if only one reading fits the rest of the game. */
  recover?: boolean;
}

/** In characters. It takes a few milliseconds to check, and a game that is longer makes it grow. */
const WINDOW = 1 << 17;

class Reader {
  private readonly options: { json: string; catalogue: Catalogue | undefined };
  private text = "";
  private origin: Place = { index: 0, line: 1, column: 1 };
  private known = 0;
  private window = WINDOW;

  constructor({ catalogue, ...others }: ReadOptions) {
    this.options = { json: JSON.stringify(others), catalogue };
  }

  /** Adds to the text, and gives the games that are then known to be whole. */
  *push(text: string): Generator<GameRecord, void> {
    if (typeof text !== "string")
      throw badArgument("text", "it must be a string; `decode` in variant-chess/encoding makes one of bytes");
    this.text += text;
    while (this.text.length > this.window) {
      const window = this.text.slice(0, this.window);
      const rows = this.read(window, false);
      const next = rows.pop();
      yield* rows.map((row) => new GameRecord(row, window, this.origin, this.options));
      this.window = rows.length === 0 ? 2 * this.window : WINDOW;
      if (!next || rows.length === 0) continue;
      this.text = this.text.slice(next.span[0]);
      this.origin = placed(this.origin, next.span[0], ...next.place);
      this.known = next.known[0];
    }
  }

  finish(): GameRecord[] {
    return this.read(this.text, true).map((row) => new GameRecord(row, this.text, this.origin, this.options));
  }

  private read(window: string, isLast: boolean): Row[] {
    const { json, catalogue } = this.options;
    return JSON.parse(
      native.read_window(Catalogue.idOf(catalogue), json, this.known, window, isLast),
    ) as Row[];
  }
}

/**
 * Each game of a text, in order, with every move checked. It may be PGN, BPGN, KIF, KI2 or CSA, in any language and
 * notation. A bad game has an `error`, and costs no other.
 */
export function* readGames(text: string, options: ReadOptions = {}): Generator<GameRecord, void> {
  const reader = new Reader(options);
  yield* reader.push(text);
  yield* reader.finish();
}

/** As `readGames`, for a text that comes in chunks of any size. Memory does not grow with it. */
export async function* readGameStream(
  chunks: AsyncIterable<string>,
  options: ReadOptions = {},
): AsyncGenerator<GameRecord, void> {
  const reader = new Reader(options);
  for await (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.finish();
}
