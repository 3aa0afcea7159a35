import { Catalogue } from "./catalogue.js";
import { errorOf, RecordError, type Fault } from "./errors.js";
import { Game } from "./game.js";
import * as native from "./native.js";
import { Position } from "./position.js";
import { GameTree } from "./tree.js";
import type { ExportOptions } from "./types.js";

/** @internal A game as the WebAssembly describes it. Its places count from the start of a window of the text. */
export interface Row {
  span: [start: number, end: number];
  place: [line: number, column: number];
  /** What detection knew of the text's language before the game, and after it. */
  known: [before: number, after: number];
  tags: [string, string][];
  error: Fault | null;
  checked: {
    variant: string;
    fens: [start: string, end: string];
    chess960: boolean;
    result: string;
    language: string;
    notation: string;
    moves: string;
    clocks: (number | null)[] | null;
    evals: (number | null)[] | null;
    mates: (number | null)[] | null;
    warnings: Fault[];
  } | null;
}

/** @internal A place in the whole text. */
export interface Place {
  index: number;
  line: number;
  column: number;
}

/** @internal Turns a place that counts from `origin` into one that counts from the start of the text. */
export function placed(origin: Place, index: number, line: number, column: number): Place {
  return {
    index: origin.index + index,
    line: origin.line + line - 1,
    column: line === 1 ? origin.column + column - 1 : column,
  };
}

function errorAt(origin: Place, fault: Fault): RecordError {
  const error = errorOf(fault, RecordError);
  const { index, line, column } = placed(origin, error.start, error.line, error.column);
  return Object.assign(error, { start: index, end: origin.index + error.end, line, column });
}

/** One game of a text, with every move checked. If it has an `error`, it has its tags and its text but no moves. */
export class GameRecord {
  /** Its tags. Of a repeated tag, the first counts. */
  readonly tags: Record<string, string>;
  /** The main line, as UCI. In a Bughouse match, each move starts with its board: `A:e2e4`. */
  readonly moves: string[];
  /** What keeps it from being read. */
  readonly error: RecordError | null;
  /** What was wrong but forgiven. */
  readonly warnings: RecordError[];
  /** Its part of the text. */
  readonly text: string;
  /** The line on which it starts, from 1. */
  readonly line: number;
  private readonly place: Place;

  /** @internal */
  constructor(
    private readonly row: Row,
    window: string,
    origin: Place,
    private readonly options: { json: string; catalogue: Catalogue | undefined },
  ) {
    const { tags, checked, error, span } = row;
    const isFirst = ([name]: [string, string], index: number): boolean =>
      tags.findIndex(([other]) => other === name) === index;
    const all = Object.fromEntries(tags);
    this.tags = Object.keys(all).length === tags.length ? all : Object.fromEntries(tags.filter(isFirst));
    this.moves = checked?.moves ? checked.moves.slice(0, -1).split(" ") : [];
    this.error = error && errorAt(origin, error);
    this.warnings = checked?.warnings.map((warning) => errorAt(origin, warning)) ?? [];
    this.text = window.slice(...span);
    this.place = placed(origin, span[0], ...row.place);
    this.line = this.place.line;
  }

  /** The name of its variant. This and the next three are null if it has an error. */
  get variant(): string | null {
    return this.row.checked?.variant ?? null;
  }

  /** The result that it states, such as `1-0`. */
  get result(): string | null {
    return this.row.checked?.result ?? null;
  }

  /** The code of the language that its moves were read in. */
  get language(): string | null {
    return this.row.checked?.language ?? null;
  }

  /** The notation of its first move, such as `descriptive` or `kif`. All the algebraic ones count as `san`. */
  get notation(): string | null {
    return this.row.checked?.notation ?? null;
  }

  /** For each move, the milliseconds that the mover had left. It is null if the game has no `[%clk]`. */
  get clocks(): (number | null)[] | null {
    return this.row.checked?.clocks ?? null;
  }

  /** For each move, White's advantage in centipawns, unless a mate is seen. It is null if the game has no `[%eval]`. */
  get evals(): (number | null)[] | null {
    return this.row.checked?.evals ?? null;
  }

  /** For each move, the moves until the mate that is seen, negative if Black gives it. */
  get mates(): (number | null)[] | null {
    return this.row.checked?.mates ?? null;
  }

  /** The position that it starts from. This and the next four throw its `error`, if it has one. */
  start(): Position {
    return this.position(0);
  }

  /** The position at the end of the main line. */
  end(): Position {
    return this.position(1);
  }

  /** The main line as a game. */
  game(): Game {
    return this.tree().game();
  }

  /** All of it, with its variations and comments. */
  tree(): GameTree {
    if (this.error) throw this.error;
    return new GameTree(() => native.read_tree(...this.source(0)), this.options.catalogue);
  }

  /** It written anew, in any language and notation. Unlike `tree`, this serves a Bughouse match too. */
  pgn(options: ExportOptions = {}): string {
    if (this.error) throw this.error;
    return native.read_and_export(...this.source(0), JSON.stringify(options));
  }

  /**
   * As much as can be read in spite of an error: the game up to there, and all the faults up to there. A move before
   * the `error` may be one too, if it is ambiguous and only later moves could have settled it.
   */
  salvage(): { game: Game | null; warnings: RecordError[]; errors: RecordError[] } {
    const end = this.error ? this.error.start - this.place.index : this.text.length;
    const found = JSON.parse(native.read_salvage(...this.source(1), end)) as [
      string | null,
      Fault[],
      Fault[],
    ];
    const [saved, warnings, errors] = found;
    return {
      game: saved === null ? null : Game.fromJSON(saved, { catalogue: this.options.catalogue }),
      warnings: warnings.map((fault) => errorAt(this.place, fault)),
      errors: [...errors.map((fault) => errorAt(this.place, fault)), ...(this.error ? [this.error] : [])],
    };
  }

  /** How many moves of the main line come before an index of the whole text, such as a warning's `end`. */
  pliesBefore(index: number): number {
    return native.read_plies_before(...this.source(1), Math.max(0, index - this.place.index));
  }

  /** Its plain data, for `JSON.stringify`. */
  toJSON(): object {
    const { tags, moves, variant, result, line } = this;
    const warnings = this.warnings.map(({ message }) => message);
    return { tags, moves, variant, result, line, warnings, error: this.error?.message ?? null };
  }

  private source(
    known: 0 | 1,
  ): [catalogue: number | undefined, options: string, known: number, text: string] {
    return [Catalogue.idOf(this.options.catalogue), this.options.json, this.row.known[known], this.text];
  }

  private position(end: 0 | 1): Position {
    if (!this.row.checked) throw this.error as RecordError;
    const { variant, fens, chess960 } = this.row.checked;
    return new Position(variant, { fen: fens[end], chess960, catalogue: this.options.catalogue });
  }
}
