import { Catalogue } from "./catalogue.js";
import { badArgument, checkOptions } from "./errors.js";
import { destinationsOf, startingOn, textOf, textsOf } from "./moves.js";
import * as native from "./native.js";
import type { Guide, Hop, Scene } from "./scene.js";
import type { Color, MoveDetails, MoveInput, Outcome, Square, SvgOptions, Writing } from "./types.js";

export interface PositionOptions {
  /** In shogi, SFEN will do too. */
  fen?: string;
  /** The number or the letters of a Chess960 start. On ten files, the numbers go up to 47,999. */
  start?: number | string;
  /** Whether castling is written as the king's move onto its rook. It is after a `start`, and under the name `chess960`. */
  chess960?: boolean;
  /** Further variants that the name may mean. */
  catalogue?: Catalogue;
}

/** @internal */
export const POSITION_OPTIONS = ["fen", "start", "chess960", "catalogue"];

/** @internal How a position is made. The WebAssembly keeps only the newest ones, so it may have to be made again. */
export class Recipe {
  constructor(
    readonly parent: Recipe | null,
    readonly make: (parent: number) => number,
    public id = -1,
  ) {}

  /** Its number in the WebAssembly. */
  kept(): number {
    if (native.position_is_kept(this.id)) return this.id;
    const lost: Recipe[] = [this];
    for (let at = this.parent; at && !native.position_is_kept(at.id); at = at.parent) lost.push(at);
    for (const recipe of lost.reverse()) recipe.id = recipe.make(recipe.parent?.id ?? -1);
    return this.id;
  }
}

/**
 * A valid position of any variant. It cannot change: `after` gives the next one.
 *
 * Squares are names such as `e4`. Moves come out as UCI, and go in as UCI or in any other notation.
 */
export class Position {
  /** @internal */
  readonly recipe: Recipe;

  /**
   * @param variant A name such as `shogi` or `sphere/atomic`.
   * @throws {VariantError | FenError}
   */
  constructor(variant?: string, options?: PositionOptions);
  /** @internal */
  constructor(recipe: Recipe);
  constructor(variant: string | Recipe = "chess", options: PositionOptions = {}) {
    if (variant instanceof Recipe) {
      this.recipe = variant;
    } else {
      if (typeof variant !== "string") throw badArgument("variant", "its name comes before the options");
      checkOptions(options, POSITION_OPTIONS);
      const { fen, start, chess960 = false, catalogue } = options;
      const make = (): number =>
        native.position_new(Catalogue.idOf(catalogue), variant, fen, start?.toString(), chess960);
      this.recipe = new Recipe(null, make, make());
    }
  }

  /** The name of its variant. */
  get variant(): string {
    return native.position_variant(this.id);
  }

  /** Whether castling is written as the king's move onto its rook. */
  get chess960(): boolean {
    return native.position_is_chess960(this.id);
  }

  /** Its number among the Chess960 starts, if it is one. */
  get startNumber(): number | null {
    return native.position_start_number(this.id) ?? null;
  }

  /** The player to move. */
  get turn(): Color {
    return native.position_is_whites_turn(this.id) ? "white" : "black";
  }

  /** Who picks the move once the mover has pointed at a square: the opponent in Ambiguous Chess, and else the mover. */
  get chooser(): Color {
    return native.position_is_whites_turn(this.id) === native.position_mover_chooses(this.id)
      ? "white"
      : "black";
  }

  /** The number of the move to be played, from 1. */
  get fullmoveNumber(): number {
    return native.position_move_number(this.id);
  }

  /** The plies since the last capture or pawn move. */
  get halfmoveClock(): number {
    return native.position_halfmove_clock(this.id);
  }

  /** The square on which a capture en passant is legal. */
  get epSquare(): Square | null {
    return native.position_en_passant(this.id) ?? null;
  }

  /** How many of each piece are in hand, by FEN letter. */
  get pockets(): Record<string, number> {
    return JSON.parse(native.position_pockets(this.id)) as Record<string, number>;
  }

  /** A 64-bit hash that stays the same in later releases, and ignores the move counters. It can be a key of a `Map`. */
  get key(): bigint {
    return native.position_key(this.id);
  }

  fen(): string {
    return native.position_fen(this.id);
  }

  /** Its SFEN, in shogi and its relatives. */
  sfen(): string {
    return native.position_sfen(this.id);
  }

  /** The legal moves, as UCI: all, or those from one `square`. */
  legalMoves(options?: { square?: Square }): string[] {
    return startingOn(
      options,
      textsOf(native.position_move_codes(this.id), this.id, native.position_move_text),
    );
  }

  /** The legal moves, each with its SAN, its squares and its pieces. */
  moveDetails(writing: Writing = {}): MoveDetails[] {
    checkOptions(writing, ["language", "notation"]);
    return JSON.parse(
      native.position_move_details(this.id, writing.language, writing.notation),
    ) as MoveDetails[];
  }

  /** Where each piece can go, as chessground's `movable.dests`. A drop's origin is its pocket, such as `N@`. */
  destinations<Key extends string = Square>(): Map<Key, Key[]> {
    return destinationsOf(native.position_destinations(this.id));
  }

  /** Where the waiting player's pieces might go after the opponent's turn, as chessground's `premovable.customDests`. */
  premoves<Key extends string = Square>(): Map<Key, Key[]> {
    return destinationsOf(native.position_premoves(this.id));
  }

  /** Whether this is one legal move. */
  isLegal(move: MoveInput): boolean {
    return native.position_is_legal(this.id, textOf(move));
  }

  /**
   * The position after a move. The parts of a long turn may be joined by commas, and `0000` passes the turn.
   *
   * @throws {MoveError} It says why there is no such legal move.
   */
  after(move: MoveInput, options?: Pick<Writing, "language">): Position {
    if (options !== undefined) checkOptions(options, ["language"]);
    const [text, language] = [textOf(move), options?.language];
    return this.derive((id) => native.position_after(id, text, language));
  }

  /** The UCI of a move that is written in any notation. */
  parseSan(san: string, options: Pick<Writing, "language"> = {}): string {
    checkOptions(options, ["language"]);
    return native.position_parse_san(this.id, san, options.language);
  }

  /** A move in SAN, or in another language or notation. */
  san(move: MoveInput, writing: Writing = {}): string {
    checkOptions(writing, ["language", "notation"]);
    return native.position_san(this.id, textOf(move), writing.language, writing.notation);
  }

  /** Whether a language would give two of this variant's pieces one letter. Moves are then read and written in English. */
  clashesWith(language: string): boolean {
    return native.position_clashes_with(this.id, language);
  }

  isCapture(move: MoveInput): boolean {
    return native.position_is_capture(this.id, textOf(move));
  }

  givesCheck(move: MoveInput): boolean {
    return native.position_gives_check(this.id, textOf(move));
  }

  isCheck(): boolean {
    return native.position_is_check(this.id);
  }

  isCheckmate(): boolean {
    return native.position_is_checkmate(this.id);
  }

  isStalemate(): boolean {
    return native.position_is_stalemate(this.id);
  }

  /** Whether too few pieces are left for either side to win. */
  isInsufficientMaterial(): boolean {
    return native.position_is_insufficient_material(this.id);
  }

  /** Whether one side has too few pieces to win. */
  hasInsufficientMaterial(color: Color): boolean {
    return !native.position_can_win(this.id, color);
  }

  /** Whether the player to move has played a part of this turn, and must go on. */
  isMidTurn(): boolean {
    return native.position_is_mid_turn(this.id);
  }

  isGameOver(): boolean {
    return this.outcome() !== null;
  }

  /** How the game has ended, if the position shows it. Only a `Game` knows of repetition and of the seventy-five moves. */
  outcome(): Outcome | null {
    return JSON.parse(native.position_outcome(this.id) ?? "null") as Outcome | null;
  }

  /** The FEN letter of the piece on a square, such as `N`, `p` or `+P`. */
  pieceAt(square: Square): string | null {
    return native.position_piece_at(this.id, square) ?? null;
  }

  /** The FEN letter of each piece, by its square. */
  pieceMap(): Map<Square, string> {
    return new Map(JSON.parse(native.position_pieces(this.id)) as [Square, string][]);
  }

  /** The squares of the pieces that give check. */
  checkers(): Square[] {
    return JSON.parse(native.position_checkers(this.id)) as Square[];
  }

  /** The squares that the piece on a square attacks or defends. */
  attacks(square: Square): Square[] {
    return JSON.parse(native.position_attacks(this.id, square)) as Square[];
  }

  /** The position upside down, with the colours exchanged. */
  mirror(): Position {
    return this.derive(native.position_mirror);
  }

  /** The number of sequences of so many legal moves. */
  perft(depth: number): number {
    return native.position_perft(this.id, depth);
  }

  /** Whether the two have the same variant and FEN. */
  equals(other: Position): boolean {
    return other instanceof Position && native.position_equals(this.id, other.id);
  }

  /** A picture, as an SVG document. */
  svg(options: SvgOptions = {}): string {
    return native.position_svg(this.id, JSON.stringify(options));
  }

  /** All that a board of your own must draw. With a `viewer`, it lacks what fog hides from that player. */
  scene(viewer?: Color): Scene {
    return JSON.parse(native.position_scene(this.id, viewer)) as Scene;
  }

  /** The ways that the piece on a square could go, whether or not its king allows them. */
  routes(square: Square, viewer?: Color): Hop[][] {
    return JSON.parse(native.position_routes(this.id, square, viewer)) as Hop[][];
  }

  /** How each kind of piece of its variant moves. */
  guides(): Guide[] {
    return JSON.parse(native.position_guides(this.id)) as Guide[];
  }

  /** The board as lines of text. */
  toString(): string {
    return native.position_text(this.id);
  }

  /** `new Position(variant, { fen })` is the way back. */
  toJSON(): { variant: string; fen: string } {
    return { variant: this.variant, fen: this.fen() };
  }

  private get id(): number {
    return this.recipe.kept();
  }

  private derive(make: (id: number) => number): Position {
    return new Position(new Recipe(this.recipe, make, make(this.id)));
  }
}
