import { Catalogue } from "./catalogue.js";
import { badArgument, checkOptions } from "./errors.js";
import { destinationsOf, startingOn, textOf, textsOf } from "./moves.js";
import * as native from "./native.js";
import { Position, POSITION_OPTIONS, Recipe, type PositionOptions } from "./position.js";
import { ResidentGame } from "./resident_game.js";
import { GameTree } from "./tree.js";
import type {
  Claim,
  Color,
  ExportOptions,
  MoveDetails,
  MoveInput,
  Outcome,
  PlayerView,
  Ply,
  Square,
  Writing,
} from "./types.js";

export interface LoadOptions extends Pick<PositionOptions, "catalogue" | "chess960"> {
  /** The language of its moves, and in nine languages of its errors and its outcome. The default is English. */
  language?: string;
  /** Where a game with a clock reads the time, in milliseconds. The default is `Date.now`. */
  timer?: () => number;
}

export interface GameOptions extends PositionOptions, LoadOptions {
  /** A time control as in PGN, in seconds, such as `300+2`. The clock starts at once. */
  clock?: string;
  /** Whose laws settle the endings on which servers and FIDE differ. */
  laws?: "online" | "fide";
}

/** A `by` without a value is refused. It could be a server's failed search for a spectator's seat. */
function playerOf(options: { by?: Color }): Color | undefined {
  if ("by" in options && !options.by) throw badArgument("by", "it must be `white` or `black`");
  return options.by;
}

/** Gives the keys of the crates' JSON the form that JavaScript's have. */
function camelCased(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const renamed = (key: string): string => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [renamed(key), field]));
}

/** A game with its history, which knows of repetition, claims, offers and clocks. A refused action changes nothing. */
export class Game {
  /** The position that it started from. */
  readonly start: Position;
  private readonly resident: ResidentGame;
  private readonly timer: (() => number) | null;

  /**
   * @param variant A name such as `shogi` or `sphere/atomic`.
   * @throws {ChessError} If there is no such variant, start or time control.
   */
  constructor(variant?: string, options?: GameOptions);
  /** @internal */
  constructor(loaded: ResidentGame, options: LoadOptions);
  constructor(variant: string | ResidentGame = "chess", options: GameOptions = {}) {
    checkOptions(options, [...POSITION_OPTIONS, "clock", "laws", "language", "timer"]);
    const { clock, laws, language, timer = () => Date.now(), ...forStart } = options;
    if (variant instanceof ResidentGame) {
      const [name, fen, chess960] = JSON.parse(native.game_start(variant.kept())) as [
        string,
        string,
        boolean,
      ];
      this.resident = variant;
      this.start = new Position(name, { ...forStart, fen, chess960 });
    } else {
      const start = new Position(variant, forStart);
      const now = clock === undefined ? 0 : timer();
      const make = (): number => native.game_new(start.recipe.kept(), laws, clock, now);
      this.resident = new ResidentGame(make, options.catalogue, start.chess960);
      this.start = start;
    }
    this.timer = native.game_has_clock(this.id) ? timer : null;
    if (language !== undefined) this.language = language;
  }

  /**
   * Loads a game that was saved here, or in Rust or Python. A clock that was running has run on.
   *
   * @param saved The text that `JSON.stringify(game)` gave, or that text parsed.
   * @throws {GameError} If it is damaged, or has an illegal move.
   */
  static fromJSON(saved: string | object, options: LoadOptions = {}): Game {
    checkOptions(options, ["catalogue", "chess960", "language", "timer"]);
    const { catalogue, chess960 = false } = options;
    const text = typeof saved === "string" ? saved : JSON.stringify(saved);
    const make = (): number => native.game_load(Catalogue.idOf(catalogue), text, chess960);
    return new Game(new ResidentGame(make, catalogue, chess960), options);
  }

  /** All of the game, in a form that every later release can load. `JSON.stringify` calls it. */
  toJSON(): object {
    return JSON.parse(native.game_save(this.toldId)) as object;
  }

  /** The name of its variant. */
  get variant(): string {
    return this.start.variant;
  }

  /** The language of its moves, errors and outcome. */
  get language(): string {
    return this.resident.language ?? "en";
  }

  set language(language: string) {
    this.resident.language = language;
  }

  /** The position now. */
  get position(): Position {
    const line = native.game_line(this.id);
    const make = (start: number): number => native.position_after_line(start, line);
    return new Position(new Recipe(this.start.recipe, make, native.game_position(this.id)));
  }

  /** The start, and the position after each move. */
  get positions(): Position[] {
    let position = this.start;
    return [position, ...this.moves.map((move) => (position = position.after(move)))];
  }

  /** The moves so far, as UCI. */
  get moves(): string[] {
    return JSON.parse(native.game_moves(this.id)) as string[];
  }

  /** The player to move. */
  get turn(): Color {
    return native.game_is_whites_turn(this.id) ? "white" : "black";
  }

  /** Who must act: the player to move, or the opponent while a choice is due. It is null once the game is over. */
  get actor(): Color | null {
    return this.pending()[0];
  }

  /** In Ambiguous Chess, the square that has been pointed at. */
  get pointed(): Square | null {
    return this.pending()[1];
  }

  /** The FEN of the position now. */
  fen(): string {
    return native.game_fen(this.id);
  }

  /** The moves so far, written for people. With a `viewer`, they lack what fog has hidden from that player. */
  history(options: { viewer?: Color } & Pick<Writing, "notation"> = {}): Ply[] {
    checkOptions(options, ["viewer", "notation"]);
    return JSON.parse(native.game_history(this.id, options.viewer, options.notation)) as Ply[];
  }

  /** The moves that `play` takes now, as UCI: all, or those from one `square`. There are none once the game is over. */
  legalMoves(options?: { square?: Square }): string[] {
    return startingOn(options, textsOf(native.game_move_codes(this.toldId), this.id, native.game_move_text));
  }

  /** The same, each with its SAN, its squares and its pieces. */
  moveDetails(options: Pick<Writing, "notation"> = {}): MoveDetails[] {
    checkOptions(options, ["notation"]);
    return JSON.parse(native.game_move_details(this.toldId, options.notation)) as MoveDetails[];
  }

  /** Where a player's pieces can go now, as chessground's `movable.dests`. By default the player is the one who must act. */
  destinations<Key extends string = Square>(player: Color = this.actor ?? this.turn): Map<Key, Key[]> {
    return destinationsOf(native.game_destinations(this.toldId, player));
  }

  /** Where the waiting player's pieces might go next, as chessground's `premovable.customDests`. */
  premoves<Key extends string = Square>(
    player: Color = this.turn === "white" ? "black" : "white",
  ): Map<Key, Key[]> {
    return destinationsOf(native.game_premoves(this.toldId, player));
  }

  /**
   * Plays a move. A server names the player in `by`, to refuse a move out of turn. In Ambiguous Chess, the mover's call
   * points at the move's square, and the opponent's call chooses the move.
   *
   * @throws {MoveError | GameError} It says why not.
   */
  play(move: MoveInput, options?: { by?: Color }): void {
    if (options !== undefined) checkOptions(options, ["by"]);
    const now = this.now;
    native.game_play(this.id, now, textOf(move), options && playerOf(options));
  }

  /** In Ambiguous Chess, points at a square. If only one move ends there, it is played. */
  point(square: Square, options: { by?: Color } = {}): void {
    checkOptions(options, ["by"]);
    this.act(native.game_point, square, playerOf(options));
  }

  /** Takes back the last step: a move, or a resignation or a like ending. */
  undo(): void {
    this.act(native.game_undo);
  }

  /** How the game has ended, or null. If a flag has fallen, that ends it. */
  outcome(): Outcome | null {
    return JSON.parse(native.game_outcome(this.toldId) ?? "null") as Outcome | null;
  }

  isGameOver(): boolean {
    return native.game_is_over(this.toldId);
  }

  /** The result as PGN writes it, which is `*` while the game goes on. */
  result(): string {
    return this.outcome()?.result ?? "*";
  }

  /** Whether the position has occurred so many times. */
  isRepetition(count = 3): boolean {
    return native.game_repetitions(this.id) >= count;
  }

  /** What the player to move may claim now, or by announcing a move. */
  claims(announced?: MoveInput): Claim[] {
    return JSON.parse(native.game_claims(this.toldId, announced && textOf(announced))) as Claim[];
  }

  /** The player to move makes one of the `claims`, by default the first. A server names the player in `by`. */
  claim(claim?: Claim, options: { announced?: MoveInput; by?: Color } = {}): void {
    checkOptions(options, ["announced", "by"]);
    this.act(native.game_claim, claim, options.announced && textOf(options.announced), playerOf(options));
  }

  resign(player: Color): void {
    this.act(native.game_resign, player);
  }

  /** A player has run out of time on a clock of your own, and loses unless the opponent cannot win. */
  timeOut(player: Color): void {
    this.act(native.game_time_out, player);
  }

  /** An arbiter names the winner, or null for a draw. */
  adjudicate(winner: Color | null): void {
    if ((winner as unknown) === undefined)
      throw badArgument("winner", "it must be a colour, or null for a draw");
    this.act(native.game_adjudicate, winner);
  }

  /** Calls off a game in which a player has yet to move. */
  abort(): void {
    this.act(native.game_abort);
  }

  offerDraw(player: Color): void {
    this.act(native.game_offer_draw, player);
  }

  acceptDraw(player: Color): void {
    this.act(native.game_accept_draw, player);
  }

  declineDraw(player: Color): void {
    this.act(native.game_decline_draw, player);
  }

  /** A player asks to take back their own last turn. */
  offerTakeback(player: Color): void {
    this.act(native.game_offer_takeback, player);
  }

  acceptTakeback(player: Color): void {
    this.act(native.game_accept_takeback, player);
  }

  declineTakeback(player: Color): void {
    this.act(native.game_decline_takeback, player);
  }

  /** The milliseconds of a player's main time, or null if there is no limit. */
  timeLeft(player: Color): number | null {
    return native.game_time_left(this.toldId, player) ?? null;
  }

  /** An arbiter adds to a player's time. */
  addTime(player: Color, milliseconds: number): void {
    this.act(native.game_add_time, player, milliseconds);
  }

  /** Stops the clock. No move can be made until it is started again. */
  pauseClock(): void {
    this.act(native.game_pause_clock);
  }

  /** Starts a clock that is paused, or that was read from a record. */
  startClock(): void {
    this.act(native.game_start_clock);
  }

  /** All that one player may see, for a server to send. In Fog of War it hides the rest. */
  viewFor(player: Color): PlayerView {
    const view = JSON.parse(native.game_view(this.toldId, player), camelCased) as PlayerView;
    const moves = this.moves.map((move, index) => (view.moves[index] === null ? null : move));
    return { ...view, variant: this.variant, moves, outcome: view.outcome && this.outcome() };
  }

  /** The game as a tree, to which you can add tags, comments and variations. */
  tree(): GameTree {
    const [saved, { catalogue }, isChess960] = [
      native.game_save(this.toldId),
      this.resident,
      this.start.chess960,
    ];
    return new GameTree(() => native.tree_of_game(Catalogue.idOf(catalogue), saved, isChess960), catalogue);
  }

  /** The game as PGN, with these tags. It is in English SAN unless you name a language or a notation. */
  pgn(tags: Record<string, string> = {}, options: ExportOptions = {}): string {
    if (["format", "language", "notation"].some((option) => option in tags))
      throw badArgument("tags", "the options come second, as in `pgn({}, options)`");
    const tree = this.tree();
    for (const [name, value] of Object.entries(tags)) tree.setTag(name, value);
    return tree.pgn(options);
  }

  private get id(): number {
    return this.resident.kept();
  }

  private get now(): number {
    return this.timer?.() ?? 0;
  }

  /** Its number, once it has been told the time. */
  private get toldId(): number {
    if (this.timer) this.act(native.game_tell_time);
    return this.id;
  }

  private pending(): [actor: Color | null, pointed: Square | null] {
    return JSON.parse(native.game_pending(this.toldId)) as [Color | null, Square | null];
  }

  private act<Rest extends unknown[]>(
    action: (id: number, now: number, ...rest: Rest) => void,
    ...rest: Rest
  ): void {
    // The timer is the user's code, which may make other games, so it runs before this one's number is asked for.
    const now = this.now;
    action(this.id, now, ...rest);
  }
}
