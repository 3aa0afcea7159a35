// The view in which a game is played.

import type { Color, Family, Game } from "variant-chess";
import { BoardView, type Turn } from "../board/board_view";
import { showGuides } from "../board/guides";
import { byId, onClick, quoting } from "../dom";
import { download } from "../download";
import { showMoves } from "../move_list";
import { other, sideName, withSideNames } from "../sides";
import { recall, remember } from "../storage";
import { catalogueOf } from "../variants/catalogues";
import type { Choice } from "../variants/picker";
import { capitalised, messageOf } from "../words";
import { showVariant } from "./about";
import { agreeDraw, playTyped, undo } from "./actions";
import { Clocks, timeOf } from "./clocks";
import { DoubleClickGuard } from "./double_click";
import { Engine, levelOf, type Answer } from "./engine";
import type { GameStore } from "./game_store";
import { viewOf, type GameView } from "./game_view";
import { NotationChoice } from "./notation_choice";
import { showPrompt, type Awaited } from "./prompt";
import { gameOf, linkTo, parseSavedGame, type SavedGame } from "./saved_game";

export class Play {
  readonly #boards = new BoardView(byId("play-boards", HTMLElement), {
    play: (uci) => this.#act((game) => game.play(uci)),
    point: (square) => this.#act((game) => game.point(square)),
  });
  readonly #engine = new Engine();
  readonly #clocks = new Clocks();
  readonly #notation = new NotationChoice(() => this.#update());
  readonly #doubleClick = new DoubleClickGuard(byId("play", HTMLElement));
  #typed = byId("typed", HTMLInputElement);
  readonly #notice = byId("notice", HTMLElement);
  readonly #link = byId("link", HTMLInputElement);
  readonly #store: GameStore;
  #game: Game;
  #saved: SavedGame;
  #view: GameView;
  #language: string;
  #isFlipped = recall("flipped", "tab") === "true";
  #hasEngineFailed = false;
  /** In fog, the player who has lifted the curtain, which hides the board between turns. */
  #viewer: Color | null = null;

  /** @throws As `load`. */
  constructor(saved: SavedGame, store: GameStore, language: string) {
    this.#game = gameOf(saved);
    this.#saved = saved;
    this.#store = store;
    this.#language = language;
    this.#introduce();
    this.#view = this.#look();
    byId("typing", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#typed.value.trim();
      if (text === "") return;
      if (this.#view.turn && !this.#turn)
        this.say(this.#isCurtained ? "First show the board." : "It is the engine's turn.", true);
      else if (this.#act((game) => playTyped(game, text, this.#notation.value))) this.#typed.value = "";
    });
    onClick("undo", () => this.#act((game) => undo(game, this.#person)));
    onClick("claim", () => {
      const { claim, announced } = this.#view.turn?.claim ?? {};
      this.#act((game) => game.claim(claim, { announced }));
    });
    onClick("agree", () => confirm("Do both players agree to a draw?") && this.#act(agreeDraw));
    onClick("resign", () => {
      const player = this.#person ?? this.#view.turn?.actor;
      if (player && confirm(`Resign for ${sideName(player, this.#family)}?`))
        this.#act((game) => game.resign(player));
    });
    onClick("flip", () => {
      this.#setFlipped(!this.#isFlipped);
      this.#show();
    });
    onClick("lift", () => {
      this.#viewer = this.#view.turn?.actor ?? null;
      this.say("", false);
      this.#clearTraces();
      this.#show();
      this.#boards.focus();
      window.scrollTo(0, 0);
    });
    onClick("retry", () => this.#act(() => undefined));
    onClick("share", () => void this.#share());
    onClick("save", () => download("game.pgn", this.#pgn()));
    onClick(
      "leave-copy",
      () => confirm("Close this copy, and go back to your own game?") && this.#leaveCopy(),
    );
    onClick("adopt-copy", () => {
      if (!store.hasOwnGame || confirm("Replace your own game with this one?"))
        this.load(this.#saved, { isCopy: false });
    });
    window.addEventListener("focus", () => this.#catchUp());
    this.setLanguage(language);
  }

  get variant(): Choice {
    return {
      board: this.#view.sight.scene.board.shape,
      rules: this.#view.rules,
      source: this.description ? "game" : "builtIn",
    };
  }

  /**
   * The description of the variant and its parents, or nothing for a built-in variant. An older game or link may hold
   * all of its author's descriptions, and those go no further.
   */
  get description(): string {
    return catalogueOf(this.#saved.descriptions).excerpt(this.#view.rules);
  }

  /** Starts a new game. In a tab that holds a copy, it replaces the copy and not the user's own game. */
  begin(saved: SavedGame): void {
    this.load(saved, { isCopy: this.#store.holdsCopy && this.#store.hasOwnGame });
  }

  /** @throws If the game is damaged, or has an illegal move. The present game then stays. */
  load(saved: SavedGame, { isCopy }: { isCopy: boolean }): void {
    this.#game = gameOf(saved);
    this.#saved = saved;
    this.#store.holdsCopy = isCopy;
    this.#viewer = null;
    this.#clearTraces();
    this.#introduce();
    this.#keep();
    this.setLanguage(this.#language);
  }

  setLanguage(code: string): void {
    this.#language = code;
    this.#game.language = code;
    this.#update();
  }

  say(message: string, isError: boolean): void {
    this.#notice.replaceChildren(...quoting(capitalised(withSideNames(message, this.#family))));
    this.#notice.classList.toggle("error", isError);
  }

  get #family(): Family {
    return this.#view.sight.scene.board.family;
  }

  /** The one person who plays, if the other player is the engine. */
  get #person(): Color | undefined {
    return this.#saved.engine ? other(this.#saved.engine.color) : undefined;
  }

  get #isCurtained(): boolean {
    return this.#view.isInFog && this.#viewer !== this.#view.turn?.actor;
  }

  get #awaited(): Awaited {
    if (this.#isCurtained) return "curtain";
    if (this.#hasEngineFailed) return "failedEngine";
    return this.#view.turn && this.#view.turn.actor === this.#saved.engine?.color ? "engine" : "person";
  }

  /** The turn, if it is that of somebody at the screen. */
  get #turn(): Turn | null {
    return this.#awaited === "person" ? this.#view.turn : null;
  }

  /** Does something to the game, or says why not. Returns whether it was done. */
  #act(action: (game: Game) => void): boolean {
    if (this.#catchUp()) {
      this.say("The game has changed in another tab. This is how it stands now.", false);
      return false;
    }
    try {
      action(this.#game);
    } catch (error) {
      this.say(messageOf(error), true);
      return false;
    }
    this.#keep();
    this.#update();
    return true;
  }

  #keep(): void {
    this.#saved = { ...this.#saved, game: JSON.stringify(this.#game) };
    const isKept = this.#store.keep(this.#saved);
    this.say(isKept ? "" : "This browser will not keep the game. To come back to it, share a link.", false);
  }

  /** Loads what another tab has played, so that a move here does not overwrite it. Returns whether there was any. */
  #catchUp(): boolean {
    const stored = this.#store.takeUnseen();
    if (stored === null) return false;
    try {
      this.load(parseSavedGame(stored), { isCopy: this.#store.holdsCopy });
      return true;
    } catch {
      // What is stored is damaged, so the game at hand is the better one.
      return false;
    }
  }

  #leaveCopy(): void {
    this.#store.holdsCopy = false;
    location.reload();
  }

  #setFlipped(isFlipped: boolean): void {
    this.#isFlipped = isFlipped;
    remember("flipped", String(isFlipped), "tab");
  }

  /** Removes all that a player has left on the screen. In fog, any of it could tell the next player about the move. */
  #clearTraces(): void {
    // A new element, because the old one could undo its way back to what was typed.
    const typed = this.#typed.cloneNode() as HTMLInputElement;
    typed.value = "";
    this.#typed.replaceWith(typed);
    this.#typed = typed;
    this.#setFlipped(false);
    this.#boards.reset();
  }

  /** Hides the board from a player in fog whose turn is over. */
  #dropCurtain(): void {
    this.#viewer = null;
    this.#clearTraces();
    // Not the button that shows the board, which a second press of Enter would set off.
    byId("status", HTMLElement).focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  /** Shows what stays the same for the whole of a game. */
  #introduce(): void {
    const { start } = this.#game;
    this.#notation.offer(start.scene());
    showGuides(byId("play-guides", HTMLElement), start, "new");
  }

  #look(): GameView {
    return viewOf(this.#game, catalogueOf(this.#saved.descriptions), this.#notation.value);
  }

  #update(): void {
    this.#view = this.#look();
    // Another tab may have moved in time, so a flag is ruled on as any action is.
    this.#clocks.follow(this.#game, this.#family, () => this.#act(() => undefined));
    if (this.#viewer !== null && this.#viewer !== this.#view.turn?.actor) this.#dropCurtain();
    this.#link.hidden = true;
    this.#link.value = "";
    this.#engine.stop();
    this.#hasEngineFailed = false;
    this.#show();
    const { engine } = this.#saved;
    if (!engine || this.#awaited !== "engine") return;
    const saved = { ...this.#saved, game: JSON.stringify(this.#game) };
    this.#engine.ask(saved, timeOf(this.#game, engine.color), (answer) => this.#hear(answer));
  }

  #hear(answer: Answer): void {
    if ("uci" in answer) {
      this.#act((game) => game.play(answer.uci));
    } else {
      this.#hasEngineFailed = true;
      this.say(`The engine has stopped: ${answer.error}`, true);
      this.#show();
    }
  }

  #show(): void {
    const { sight, plies } = this.#view;
    const near = this.#person ?? this.#viewer ?? "white";
    const bare = {
      ...sight.scene,
      pieces: [],
      pockets: sight.scene.pockets && [],
      obstacles: [],
      hidden: [],
    };
    const covered = { scene: bare, lastMove: [], routes: () => [] };
    this.#boards.show(this.#isCurtained ? covered : sight, this.#turn, this.#isFlipped ? other(near) : near);
    byId("play-boards", HTMLElement).classList.toggle("curtained", this.#isCurtained);
    showMoves(byId("moves", HTMLElement), this.#isCurtained ? [] : plies, plies.length);
    byId("copy", HTMLElement).hidden = !this.#store.holdsCopy;
    showVariant(this.#view, this.description);
    showPrompt(this.#view, this.#awaited, (uci) => {
      this.#act((game) => game.play(uci));
      this.#boards.focus();
    });
    this.#showActions();
    this.#doubleClick.viewHasChanged();
  }

  #showActions(): void {
    const { outcome, isInFog, canUndo } = this.#view;
    const isOver = outcome !== null;
    const isDisabled = {
      undo: !canUndo,
      agree: isOver || this.#saved.engine !== null,
      resign: isOver,
      share: isInFog,
      save: isInFog,
    };
    for (const [id, value] of Object.entries(isDisabled)) byId(id, HTMLButtonElement).disabled = value;
    byId("fog-note", HTMLElement).hidden = !isInFog;
  }

  #pgn(): string {
    const nameOf = (color: Color): string =>
      color === this.#saved.engine?.color ? `Variant engine (${levelOf(this.#saved).name})` : "?";
    return this.#game.pgn({ Date: this.#saved.date, White: nameOf("white"), Black: nameOf("black") });
  }

  async #share(): Promise<void> {
    this.#link.value = await linkTo({ ...this.#saved, descriptions: this.description });
    this.#link.hidden = false;
    this.#link.select();
    try {
      await navigator.clipboard.writeText(this.#link.value);
      this.say("The link is copied.", false);
    } catch {
      this.say("Copy this link.", false);
    }
  }
}
