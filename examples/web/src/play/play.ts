// The view in which a game is played.

import { Stage } from "../board/stage";
import { button, byId, onClick, quoting } from "../dom";
import { download } from "../files";
import { showMoves } from "../move_list";
import { aboutOf, titleOf } from "../rule_notes";
import { Table, type Color, type TableView, type Turn } from "../rules";
import { recall, remember, type Lifetime } from "../storage";
import { capitalised, messageOf } from "../words";
import { Engine } from "./engine";
import { linkTo, parseSitting, type Sitting } from "./sitting";

const TASKS: Record<Turn["task"], string> = {
  move: "to move",
  moveAgain: "moves again",
  point: "points at a square",
  choose: "chooses which man goes there",
  putObstacle: "puts the duck on an empty square",
};

const BOARDS: Record<string, string | undefined> = {
  cylinder: "The a- and h-files touch.",
  sphere: "The a- and h-files touch, and a line over a pole comes back four files away.",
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
  #lifetime: Lifetime;
  #language: string;
  #isFlipped = false;
  #hasEngineFailed = false;
  /** In fog, the player who has said that nobody else sees the screen. */
  #viewer: Color | null = null;

  /** @throws As `sit`. */
  constructor(sitting: Sitting, lifetime: Lifetime, language: string) {
    this.#table = Table.load(sitting.descriptions, sitting.game);
    this.#sitting = sitting;
    this.#lifetime = lifetime;
    this.#language = language;
    this.#view = this.#table.view();
    byId("typing", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#typed.value.trim();
      if (text === "") return;
      if (this.#view.turn && !this.#turn)
        this.say(this.#isCurtained ? "First show the board." : "It is the engine's turn.", true);
      else if (this.#act((table) => table.playTyped(text))) this.#typed.value = "";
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
      this.say("", false);
      this.#show();
      this.#stage.focus();
    });
    onClick("retry", () => this.#act(() => undefined));
    onClick("share", () => void this.#share());
    onClick("save", () => download("game.pgn", this.#table.pgn()));
    window.addEventListener("focus", () => this.#catchUp());
    this.setLanguage(language);
  }

  get variant(): [board: string, rules: string] {
    return [this.#view.board, this.#view.rules];
  }

  /** @throws If the game cannot have been played. The present one then stays. */
  sit(sitting: Sitting, lifetime: Lifetime): void {
    const table = Table.load(sitting.descriptions, sitting.game);
    this.#table.free();
    this.#table = table;
    this.#sitting = sitting;
    this.#lifetime = lifetime;
    this.#isFlipped = false;
    this.#viewer = null;
    this.#stage.reset();
    this.#act(() => table.setLanguage(this.#language));
  }

  setLanguage(code: string): void {
    this.#language = code;
    this.#table.setLanguage(code);
    this.#update();
  }

  say(message: string, isError: boolean): void {
    this.#notice.replaceChildren(...quoting(capitalised(message)));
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
    this.#sitting = { ...this.#sitting, game: this.#table.save() };
    const isKept = remember("sitting", JSON.stringify(this.#sitting), this.#lifetime);
    this.say(isKept ? "" : "This browser will not keep the game. To come back to it, share a link.", false);
    this.#update();
    return true;
  }

  /** Takes up what another tab has played, which this one's next move would otherwise overwrite. */
  #catchUp(): void {
    const stored = recall("sitting", this.#lifetime);
    try {
      if (stored && stored !== JSON.stringify(this.#sitting)) this.sit(parseSitting(stored), this.#lifetime);
    } catch {
      // What is stored is damaged, so the game at hand is the better one.
    }
  }

  #update(): void {
    this.#view = this.#table.view();
    if (this.#view.turn?.actor !== this.#viewer) this.#viewer = null;
    this.#link.hidden = true;
    this.#engine.stop();
    this.#hasEngineFailed = false;
    this.#show();
    if (this.#view.turn && this.#view.turn.actor === this.#sitting.engine?.color) {
      this.#engine.ask(this.#sitting, (answer) => {
        if ("uci" in answer) this.#act((table) => table.play(answer.uci));
        else {
          this.#hasEngineFailed = true;
          this.say(`The engine has stopped: ${answer.error}`, true);
          this.#show();
        }
      });
    }
  }

  #show(): void {
    const { board, rules, scene, plies, facts, outcome, isInFog, turn: anyTurn } = this.#view;
    const [turn, isCurtained] = [this.#turn, this.#isCurtained];
    const near = this.#person ?? this.#viewer ?? "white";
    const covered = { ...scene, men: [], pockets: [], obstacles: [], lastMove: [], hidden: [] };
    this.#stage.show(isCurtained ? covered : scene, turn, this.#isFlipped ? other(near) : near);
    showMoves(byId("moves", HTMLElement), isCurtained ? [] : plies, plies.length);

    byId("variant", HTMLElement).textContent =
      `${titleOf(rules)} on the ${board === "flat" ? "flat board" : board}`;
    const isPlain = rules === "orthodox" || this.#sitting.descriptions !== "";
    byId("about", HTMLElement).textContent = [isPlain ? "" : aboutOf(rules), BOARDS[board], ...facts]
      .join(" ")
      .trim();
    byId("retry", HTMLElement).hidden = !this.#hasEngineFailed;
    const status = byId("status", HTMLElement);
    const task =
      anyTurn && (turn || isCurtained || this.#hasEngineFailed ? TASKS[anyTurn.task] : "is thinking…");
    status.textContent = capitalised(
      outcome ?? `${anyTurn?.actor ?? ""} ${task ?? ""}${scene.inCheck.length > 0 ? ", in check" : ""}`,
    );
    status.dataset.actor = anyTurn?.actor ?? "nobody";

    const choices = new Map(turn?.task === "choose" ? turn.offers.map(({ uci, text }) => [uci, text]) : []);
    const choose = (uci: string) => () => {
      this.#act((table) => table.play(uci));
      this.#stage.focus();
    };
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
