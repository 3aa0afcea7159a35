// Says who is to do what, and offers the buttons that do it.

import type { Turn } from "../board/board_view";
import { button, byId } from "../dom";
import { sideName } from "../sides";
import { capitalised } from "../words";
import type { GameView } from "./game_view";

/** Who or what the game is waiting for. */
export type Awaited = "person" | "curtain" | "engine" | "failedEngine";

const TASKS: Record<Turn["task"], string> = {
  move: "to move",
  moveAgain: "moves again",
  point: "points at a square",
  choose: "chooses which piece goes there",
  putDuck: "puts the duck on an empty square",
};

function statusOf({ sight: { scene }, outcome, turn }: GameView, awaited: Awaited): string {
  if (turn === null) return outcome ?? "";
  const task = awaited === "engine" ? "is thinking…" : TASKS[turn.task];
  return `${sideName(turn.actor, scene.board.family)} ${task}${scene.inCheck.length > 0 ? ", in check" : ""}`;
}

/** `onChoice` gets a move that has a button: a choice in Ambiguous Chess, a pass, or a promotion on the spot. */
export function showPrompt(view: GameView, awaited: Awaited, onChoice: (uci: string) => void): void {
  const status = byId("status", HTMLElement);
  status.textContent = capitalised(statusOf(view, awaited));
  status.dataset.actor = view.turn?.actor ?? "nobody";
  status.dataset.family = view.sight.scene.board.family;

  const turn = awaited === "person" ? view.turn : null;
  const offered = turn?.options.filter(({ from, to }) => turn.task === "choose" || from === to) ?? [];
  const choices = new Map(offered.map(({ uci, text }) => [uci, text]));
  byId("choices", HTMLElement).replaceChildren(
    ...[...choices].map(([uci, text]) =>
      button(turn?.task === "choose" ? { class: "primary" } : {}, () => onChoice(uci), text),
    ),
  );

  const [lift, claim] = [byId("lift", HTMLButtonElement), byId("claim", HTMLButtonElement)];
  lift.hidden = awaited !== "curtain";
  lift.textContent = `Show the board to ${capitalised(view.turn?.actor ?? "")} alone`;
  claim.hidden = !turn?.claim;
  claim.textContent = turn?.claim?.text ?? "";
  byId("retry", HTMLElement).hidden = awaited !== "failedEngine";
}
