// The view in which a game is played.

import { Stage } from "../board/stage";
import { button, byId, onClick } from "../dom";
import { download } from "../files";
import { showMoves } from "../move_list";
import { Table, type Color, type TableView, type Turn } from "../rules";
import { remember, type Shelf } from "../storage";
import { capitalised, messageOf, title } from "../words";
import { Engine } from "./engine";
import { linkTo, type Sitting } from "./sitting";

const TASKS: Record<Turn["task"], string> = {
  move: "to move",
  moveAgain: "moves again",
  point: "points at a square",
  choose: "chooses which man goes there",
  putObstacle: "puts the duck on an empty square",
};

function other(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export class Play {
  readonly #stage = new Stage(byId("play-stage", HTMLElement), {
    play: (uci) => this.#act((table) => table.play(uci)),
    point: (square) => this.#act((table) => table.point(square)),
  });
  readonly #engine = new Engine();
  readonly #typed = byId("typed", HTMLInputElement);
  readonly #notice = byId("notice", HTMLElement);
  readonly #link = byId("link", HTMLInputElement);
  #table: Table;
  #sitting: Sitting;
  #view: TableView;
  #shelf: Shelf;
  #language: string;
  #isFlipped = false;
  /** In fog, the player who has said that nobody else sees the screen. */
  #viewer: Color | null = null;

  /** @throws As `sit`. */
  constructor(sitting: Sitting, shelf: Shelf, language: string) {
    [this.#table, this.#sitting, this.#shelf, this.#language] = [
      Table.load(sitting.descriptions, sitting.game),
      sitting,
      shelf,
      language,
    ];
    this.#view = this.#table.view();
    byId("typing", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#typed.value.trim();
      if (text !== "" && this.#turn && this.#act((table) => table.playTyped(text))) this.#typed.value = "";
    });
    onClick("undo", () => this.#act((table) => table.undo(this.#person)));
    onClick("claim", () => this.#act((table) => table.claim()));
    onClick(
      "agree",
      () => confirm("Do both players agree to a draw?") && this.#act((table) => table.agreeDraw()),
    );
    onClick("resign", () => {
      const player = this.#person ?? this.#view.turn?.actor;
      if (player && confirm(`Resign for ${capitalised(player)}?`)) this.#act((table) => table.resign(player));
    });
    onClick("flip", () => {
      this.#isFlipped = !this.#isFlipped;
      this.#show();
    });
    onClick("lift", () => {
      this.#viewer = this.#view.turn?.actor ?? null;
      this.#show();
    });
    onClick("share", () => void this.#share());
    onClick("save", () => download("game.pgn", this.#table.pgn()));
    this.setLanguage(language);
  }

  get variant(): [board: string, rules: string] {
    return [this.#view.board, this.#view.rules];
  }

  /** @throws If the game cannot have been played. The present one then stays. */
  sit(sitting: Sitting, shelf: Shelf): void {
    const table = Table.load(sitting.descriptions, sitting.game);
    this.#table.free();
    [this.#table, this.#sitting, this.#shelf, this.#isFlipped, this.#viewer] = [
      table,
      sitting,
      shelf,
      false,
      null,
    ];
    this.setLanguage(this.#language);
  }

  setLanguage(code: string): void {
    this.#language = code;
    this.#act((table) => table.setLanguage(code));
  }

  say(message: string, isError: boolean): void {
    this.#notice.textContent = capitalised(message);
    this.#notice.classList.toggle("error", isError);
  }

  /** The one person who plays, if the other player is the engine. */
  get #person(): Color | undefined {
    return this.#sitting.engine ? other(this.#sitting.engine.color) : undefined;
  }

  get #isCurtained(): boolean {
    return this.#view.isInFog && this.#viewer !== this.#view.turn?.actor;
  }

  /** The turn, if it is that of somebody at the screen. */
  get #turn(): Turn | null {
    return this.#isCurtained || this.#view.turn?.actor === this.#sitting.engine?.color
      ? null
      : this.#view.turn;
  }

  /** Does something to the game, or says why not. Returns whether it was done. */
  #act(action: (table: Table) => void): boolean {
    try {
      action(this.#table);
    } catch (error) {
      this.say(messageOf(error), true);
      return false;
    }
    [this.#view, this.#sitting] = [this.#table.view(), { ...this.#sitting, game: this.#table.save() }];
    if (this.#view.turn?.actor !== this.#viewer) this.#viewer = null;
    const isKept = remember("sitting", JSON.stringify(this.#sitting), this.#shelf);
    this.say(isKept ? "" : "This browser will not keep the game. To come back to it, share a link.", false);
    this.#link.hidden = true;
    this.#show();
    this.#engine.stop();
    if (this.#view.turn && this.#view.turn.actor === this.#sitting.engine?.color) {
      this.#engine.ask(this.#sitting, (answer) =>
        "uci" in answer ? this.#act((table) => table.play(answer.uci)) : this.say(answer.error, true),
      );
    }
    return true;
  }

  #show(): void {
    const [{ board, rules, scene, plies, outcome, isInFog, turn: anyTurn }, turn, isCurtained] = [
      this.#view,
      this.#turn,
      this.#isCurtained,
    ];
    const near = this.#person ?? this.#viewer ?? "white";
    const covered = { ...scene, men: [], pockets: [], obstacles: [], lastMove: [], hidden: [] };
    this.#stage.show(isCurtained ? covered : scene, turn, this.#isFlipped ? other(near) : near);
    showMoves(byId("moves", HTMLElement), isCurtained ? [] : plies, plies.length);

    byId("variant", HTMLElement).textContent =
      `${title(rules)} on the ${board === "flat" ? "flat board" : board}`;
    const status = byId("status", HTMLElement);
    const task = anyTurn && (turn || isCurtained ? TASKS[anyTurn.task] : "is thinking…");
    status.textContent = capitalised(
      outcome ?? `${anyTurn?.actor ?? ""} ${task ?? ""}${scene.inCheck.length > 0 ? ", in check" : ""}`,
    );
    status.dataset.actor = anyTurn?.actor ?? "nobody";

    const choices = new Map(turn?.task === "choose" ? turn.offers.map(({ uci, text }) => [uci, text]) : []);
    const choose = (uci: string) => () => this.#act((table) => table.play(uci));
    byId("choices", HTMLElement).replaceChildren(
      ...[...choices].map(([uci, text]) => button({ class: "primary" }, choose(uci), text)),
    );

    const [lift, claim] = [byId("lift", HTMLButtonElement), byId("claim", HTMLButtonElement)];
    lift.hidden = !isCurtained;
    lift.textContent = `Show the board to ${capitalised(anyTurn?.actor ?? "")} alone`;
    claim.hidden = !turn?.claim;
    claim.textContent = `Claim a draw: ${turn?.claim ?? ""}`;
    byId("agree", HTMLButtonElement).disabled = outcome !== null || this.#sitting.engine !== null;
    byId("resign", HTMLButtonElement).disabled = outcome !== null;
    // The record would show what the fog hides.
    byId("save", HTMLButtonElement).disabled = isInFog;
  }

  async #share(): Promise<void> {
    this.#link.value = await linkTo(this.#sitting);
    this.#link.hidden = false;
    this.#link.select();
    const warning = this.#view.isInFog ? " It holds both sides' men." : "";
    try {
      await navigator.clipboard.writeText(this.#link.value);
      this.say(`The link is copied.${warning}`, false);
    } catch {
      this.say(`Copy this link.${warning}`, false);
    }
  }
}
