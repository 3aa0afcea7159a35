import type { Catalogue } from "./catalogue.js";
import { Game } from "./game.js";
import { textOf } from "./moves.js";
import * as native from "./native.js";
import { Position } from "./position.js";
import type { ExportOptions, MoveInput } from "./types.js";

interface NodeFacts {
  parent: number | null;
  variations: number[];
  move: string | null;
  san: string | null;
  comments: string[];
  startingComments: string[];
  nags: number[];
  clock: number | null;
}

/** A game with its tags, variations and comments. A record and a game each have a `tree()`. */
export class GameTree {
  /** @internal */
  readonly start: Position;
  private id: number;
  /** The WebAssembly keeps only the newest trees. An older one is made again, and these are done to it again. */
  private readonly edits: ((id: number) => unknown)[] = [];
  private readonly nodes = new Map<number, GameNode>();

  /** @internal */
  constructor(
    private readonly make: () => number,
    private readonly catalogue: Catalogue | undefined,
  ) {
    this.id = make();
    const [variant, fen, chess960] = JSON.parse(native.tree_start(this.id)) as [string, string, boolean];
    this.start = new Position(variant, { fen, chess960, catalogue });
  }

  /** A copy of its tags. To change one, call `setTag`. */
  get tags(): Record<string, string> {
    return Object.fromEntries(JSON.parse(native.tree_tags(this.kept())) as [string, string][]);
  }

  /** Sets a tag, or removes it if the value is null. */
  setTag(name: string, value: string | null): void {
    this.edit((id) => native.tree_set_tag(id, name, value));
  }

  /** The node of the starting position. */
  get root(): GameNode {
    return this.node(0);
  }

  /** The node of each move of the main line. */
  mainline(): GameNode[] {
    return Array.from(native.tree_main_line(this.kept()), (place) => this.node(place));
  }

  /** The main line as a game, which is over if the tree has a result. */
  game(): Game {
    return Game.fromJSON(native.tree_game(this.kept()), {
      catalogue: this.catalogue,
      chess960: this.start.chess960,
    });
  }

  /** The tree as PGN, or in another of the `format`s. */
  pgn(options: ExportOptions = {}): string {
    return native.tree_export(this.kept(), JSON.stringify(options));
  }

  /** Its PGN. */
  toString(): string {
    return this.pgn();
  }

  /** @internal */
  kept(): number {
    if (!native.tree_is_kept(this.id)) {
      this.id = this.make();
      for (const edit of this.edits) edit(this.id);
    }
    return this.id;
  }

  /** @internal */
  edit<Result>(edit: (id: number) => Result): Result {
    const result = edit(this.kept());
    this.edits.push(edit);
    return result;
  }

  /** @internal */
  node(place: number): GameNode {
    const node = this.nodes.get(place) ?? new GameNode(this, place);
    this.nodes.set(place, node);
    return node;
  }
}

/** A position in a `GameTree`, and the move that led to it. */
export class GameNode {
  private known: Position | null;

  /** @internal */
  constructor(
    private readonly tree: GameTree,
    private readonly place: number,
  ) {
    this.known = place === 0 ? tree.start : null;
  }

  /** The move as UCI. It is null at the root. */
  get move(): string | null {
    return this.facts.move;
  }

  /** The move in SAN. It is null at the root. */
  get san(): string | null {
    return this.facts.san;
  }

  /** The position after the move. */
  get position(): Position {
    if (this.known) return this.known;
    const unknown: GameNode[] = [this];
    let before = this.parent;
    for (; before && !before.known; before = before.parent) unknown.push(before);
    const step = (position: Position, node: GameNode): Position =>
      (node.known = position.after(node.move ?? ""));
    return unknown.reduceRight(step, before?.known ?? this.tree.start);
  }

  /** The node before. It is null at the root. */
  get parent(): GameNode | null {
    const { parent } = this.facts;
    return parent === null ? null : this.tree.node(parent);
  }

  /** The nodes that follow. The first goes on with this line, and the others are its alternatives. */
  get variations(): GameNode[] {
    return this.facts.variations.map((place) => this.tree.node(place));
  }

  /** The comments after the move. */
  get comments(): string[] {
    return this.facts.comments;
  }

  /** The comments before the move, as at the head of a variation. */
  get startingComments(): string[] {
    return this.facts.startingComments;
  }

  /** The numbers of its glyphs, such as 1 for `!`. */
  get nags(): number[] {
    return this.facts.nags;
  }

  /** The milliseconds that the mover had left, from `[%clk]`. */
  get clock(): number | null {
    return this.facts.clock;
  }

  /** Adds a move after this node, and returns its node. It goes on with the line, or else is its last alternative. */
  addVariation(move: MoveInput): GameNode {
    const text = textOf(move);
    return this.tree.node(this.tree.edit((id) => native.tree_add_variation(id, this.place, text)));
  }

  /** Adds a comment after the move. Any text is safe. */
  addComment(text: string): void {
    this.tree.edit((id) => native.tree_add_comment(id, this.place, text));
  }

  /** Adds a glyph by its number. */
  addNag(nag: number): void {
    this.tree.edit((id) => native.tree_add_nag(id, this.place, String(nag)));
  }

  /** Makes the line that leads here the main line. */
  promote(): void {
    this.tree.edit((id) => native.tree_promote(id, this.place));
  }

  /** Removes the move and all that follows it. */
  remove(): void {
    this.tree.edit((id) => native.tree_remove(id, this.place));
  }

  private get facts(): NodeFacts {
    return JSON.parse(native.tree_node(this.tree.kept(), this.place)) as NodeFacts;
  }
}
