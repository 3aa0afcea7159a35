// The errors. Each says in words what is wrong, and has the facts as fields.

/** Bad input of any sort. */
export class ChessError extends Error {
  override name = "ChessError";
  /** A name for programs, such as `pinned` or `out-of-turn`. */
  kind = "";
}

/** A name is not that of a variant. */
export class VariantError extends ChessError {
  override name = "VariantError";
}

/** A text that describes variants has `faults`, each of which has its `line`. */
export class DescriptionError extends ChessError {
  override name = "DescriptionError";
  line: number | null = null;
  faults: DescriptionError[] = [];
}

/** A FEN or a start is not that of a valid position. */
export class FenError extends ChessError {
  override name = "FenError";
}

/** What an error may tell about a move. */
export class MoveFacts extends ChessError {
  from: string | null = null;
  to: string | null = null;
  /** The squares of the pieces that block, pin or attack. */
  culprits: string[] = [];
  /** The moves that an ambiguous text fits. */
  candidates: string[] = [];
}

/** A text is not one legal move. */
export class MoveError extends MoveFacts {
  override name = "MoveError";
}

/** A text does not have the form of a move. */
export class InvalidMoveError extends MoveError {
  override name = "InvalidMoveError";
}

/** A move is not legal. `from`, `to` and `culprits` say where the trouble is. */
export class IllegalMoveError extends MoveError {
  override name = "IllegalMoveError";
}

/** A text fits several moves, which are the `candidates`. */
export class AmbiguousMoveError extends MoveError {
  override name = "AmbiguousMoveError";
}

/** A game or a tree refuses an action, or a saved game cannot be loaded. */
export class GameError extends ChessError {
  override name = "GameError";
}

/** Something is wrong in a text of games. */
export class RecordError extends MoveFacts {
  override name = "RecordError";
  /** `line` and `column` count from 1. */
  line = 0;
  column = 0;
  /** `text.slice(start, end)` is what it is about. */
  start = 0;
  end = 0;
}

const CLASSES = {
  Chess: ChessError,
  Variant: VariantError,
  Description: DescriptionError,
  Fen: FenError,
  InvalidMove: InvalidMoveError,
  IllegalMove: IllegalMoveError,
  AmbiguousMove: AmbiguousMoveError,
  Game: GameError,
  Record: RecordError,
};

/** @internal An error as the WebAssembly describes it. */
export interface Fault {
  class: keyof typeof CLASSES;
  message: string;
  from_square: string | null;
  to_square: string | null;
  span: { start: number; end: number } | null;
  faults: Fault[];
}

/** @internal */
export function errorOf<Kind extends ChessError>(fault: Fault, Class: new (message: string) => Kind): Kind {
  const error = new Class(fault.message);
  const facts = {
    ...fault,
    ...fault.span,
    from: fault.from_square,
    to: fault.to_square,
    faults: fault.faults.map((each) => errorOf(each, DescriptionError)),
  };
  Object.assign(error, Object.fromEntries(Object.entries(facts).filter(([name]) => name in error)));
  return error;
}

/** @internal */
export function errorFromJson(text: string): ChessError {
  const fault = JSON.parse(text) as Fault;
  return errorOf(fault, CLASSES[fault.class]);
}

/** @internal */
export function badArgument(name: string, cause: string): ChessError {
  return Object.assign(new ChessError(`${name}: ${cause}`), { kind: "bad-argument" });
}

/** @internal Refuses a misspelt option, or a text in place of the options. */
export function checkOptions(options: unknown, names: string[]): void {
  const known = `the options are ${names.join(", ")}`;
  if (typeof options !== "object" || options === null)
    throw badArgument("options", `they must be an object; ${known}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw badArgument("options", `there is no \`${unknown}\`; ${known}`);
}
