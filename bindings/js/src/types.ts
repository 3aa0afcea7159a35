// The plain data that the classes take and give.

export type Color = "white" | "black";

/** A square's name, such as `e4` or `j10`. */
export type Square = string;

/** A move in UCI or any other notation, by its squares, or as its `MoveDetails`. `promotion` is a letter, or `+` in shogi. */
export type MoveInput =
  string | { from: Square; to: Square; promotion?: string | null | undefined } | { uci: string };

/** How moves are written for people. The default is English SAN. */
export interface Writing {
  /** A code or a name, such as `de` or `German`. */
  language?: string;
  /** Such as `long`, `figurine`, `descriptive`, `japanese` or `wxf`. */
  notation?: string;
}

export interface Outcome {
  /** It is null for a draw or an aborted game. */
  winner: Color | null;
  /** The reason, such as `checkmate`, `timeout` or `fifty-moves`. */
  termination: string;
  /** As PGN writes it, such as `1-0`. */
  result: string;
  /** In words, such as `White wins (checkmate)`. */
  text: string;
}

export type Claim = "threefold" | "fifty-moves" | "counting" | "declaration";

/** A legal move. Pieces are named as in FEN. */
export interface MoveDetails {
  uci: string;
  san: string;
  /** It is null for a drop or the duck. */
  from: Square | null;
  to: Square;
  /** It is null for the duck. */
  piece: string | null;
  promotion: string | null;
  /** The piece that enters behind it, as in Seirawan chess. */
  gate: string | null;
  isCapture: boolean;
  isCastling: boolean;
  isPass: boolean;
  /** The ways to make it on a board. Castling has two. An origin may be a pocket such as `N@`, or `*` for the duck. */
  drags: [from: string, to: Square][];
}

/** A move that has been played. What fog hides is null. */
export interface Ply {
  number: number;
  color: Color;
  uci: string | null;
  san: string | null;
  from: Square | null;
  to: Square | null;
}

/** A game's clock, in milliseconds. */
export interface ClockView extends Record<
  Color,
  { left: number | null; byoyomi: number; byoyomiPeriods: number }
> {
  control: string;
  /** The moment that the other times hold for. */
  asOf: number;
  running: Color | null;
  paused: boolean;
  flagFallsAt: number | null;
  /** What is left of the delay before the running clock counts down. */
  delay: number;
}

/** All that one player may see of a game. */
export interface PlayerView {
  player: Color;
  variant: string;
  /** The FEN of the start and of the position now, with `?` for each hidden square. */
  start: string;
  fen: string;
  /** In UCI, with null for each move that fog hides. */
  moves: (string | null)[];
  actor: Color | null;
  pointed: Square | null;
  outcome: Outcome | null;
  claims: Claim[];
  destinations: Record<string, Square[]>;
  premoves: Record<string, Square[]>;
  /** The player's conditional moves, in a game that was saved with some. */
  conditional: string[][];
  drawOffer: Color | null;
  takebackOffer: Color | null;
  mayAbort: boolean;
  clock: ClockView | null;
  /** In makruk, how far the count has come, and who is counting. */
  count: number | null;
  counting: Color[];
  mayStartCount: boolean;
}

export interface SvgOptions {
  /** The player at the bottom. */
  orientation?: Color;
  /** In UCI. */
  lastMove?: string;
  /** These are tinted. */
  squares?: Square[];
  arrows?: [from: Square, to: Square][];
  caption?: string;
  /** Whether to draw the sphere as two hemispheres. */
  globe?: boolean;
}

export interface ExportOptions extends Writing {
  /** The last three hold only shogi, and take no other option. */
  format?: "pgn" | "kif" | "ki2" | "csa";
  comments?: boolean;
  variations?: boolean;
  nags?: boolean;
}

export type Shape = "flat" | "cylinder" | "sphere" | "hexagon";

/** The game whose board and pieces a variant is drawn with. */
export type Family = "chess" | "shogi" | "xiangqi" | "janggi";

export interface VariantInfo {
  name: string;
  /** The boards on which its rules have a start. */
  boards: Shape[];
  family: Family;
  /** How many shuffled starts it has, which is 0, 960 or 48,000. */
  shuffledStarts: number;
  hasFog: boolean;
  hasLongTurns: boolean;
  hasTwoBoards: boolean;
}

export interface LanguageInfo {
  code: string;
  name: string;
  hasDescriptive: boolean;
}
