// What the page shows of a game that is being played.

import {
  variantInfo,
  type Catalogue,
  type Claim,
  type Color,
  type Game,
  type MoveDetails,
  type Ply,
  type Position,
  type Scene,
} from "variant-chess";
import type { MoveOption, Turn } from "../board/board_view";
import { sightOf, type Sight } from "../board/picture";
import { withSideNames } from "../sides";

export interface GameView {
  rules: string;
  /** Whether the sight and the moves are only what the player who must act sees. */
  isInFog: boolean;
  /** The end of a game in fog shows both players everything, so it cannot go on. */
  canUndo: boolean;
  sight: Sight;
  plies: Ply[];
  /** Sentences about what the board does not show, such as the checks that are still to be given. */
  facts: string[];
  outcome: string | null;
  turn: (Turn & { actor: Color; claim: OpenClaim | null }) | null;
}

export interface OpenClaim {
  claim: Claim;
  /** The move to announce, if it takes one. */
  announced?: string;
  text: string;
}

const CLAIMS: Record<Claim, string> = {
  threefold: "Claim a draw: threefold repetition",
  "fifty-moves": "Claim a draw: fifty moves",
  counting: "Claim a draw: counting",
  declaration: "Declare a win: entering king",
};

export function mustPoint(game: Game): boolean {
  return game.pointed === null && game.position.chooser !== game.turn;
}

export function viewOf(game: Game, catalogue: Catalogue, notation: string): GameView {
  const { position, actor, variant } = game;
  const { hasFog } = variantInfo(variant, { catalogue });
  const viewer = hasFog ? (actor ?? undefined) : undefined;
  const plies = game.history({ viewer, notation });
  const [sight, outcome, moves] = [
    sightOf(position, plies, viewer),
    game.outcome(),
    game.moveDetails({ notation }),
  ];
  const rules = variant.replace(/.*\//, "");
  return {
    rules,
    isInFog: viewer !== undefined,
    canUndo: !hasFog || outcome === null,
    sight,
    plies,
    facts: [
      ...factsOf(game.start, sight.scene),
      ...(rules === "progressive" ? [progressOf(position, plies)] : []),
    ],
    outcome: outcome && withSideNames(outcome.text, sight.scene.board.family),
    turn: actor && {
      actor,
      mover: game.turn,
      task: taskOf(game, moves),
      options: moves.flatMap((move) => optionsOf(move, game.turn, sight.scene)),
      claim: openClaim(game, moves),
    },
  };
}

function factsOf({ startNumber, chess960 }: Position, { checksLeft }: Scene): string[] {
  return [
    chess960 && startNumber !== null && startNumber !== 518 ? `Chess960 start ${startNumber}.` : "",
    checksLeft ? `Checks still to give: White ${checksLeft.white}, Black ${checksLeft.black}.` : "",
  ].filter(Boolean);
}

function progressOf({ turn, fullmoveNumber }: Position, plies: Ply[]): string {
  const played = plies.filter(({ color, number }) => color === turn && number === fullmoveNumber).length;
  return `Move ${played + 1} of ${2 * fullmoveNumber - Number(turn === "white")} in this turn.`;
}

function taskOf(game: Game, moves: MoveDetails[]): Turn["task"] {
  if (game.pointed !== null) return "choose";
  if (mustPoint(game)) return "point";
  if (moves[0]?.piece === null) return "putDuck";
  return game.position.isMidTurn() ? "moveAgain" : "move";
}

function optionsOf(move: MoveDetails, mover: Color, { kinds }: Scene): MoveOption[] {
  const letter = (move.gate ?? move.promotion ?? move.piece)?.toUpperCase();
  const piece = kinds.find((kind) => kind.color === mover && kind.letter === letter);
  return move.drags.map(([from, to]) => ({
    from,
    to,
    uci: move.uci,
    text: move.isPass ? "Pass" : move.san,
    piece,
  }));
}

function openClaim(game: Game, moves: MoveDetails[]): OpenClaim | null {
  const [claim] = game.claims();
  if (claim) return { claim, text: CLAIMS[claim] };
  for (const { uci, san } of moves) {
    const [claim] = game.claims(uci);
    if (claim) return { claim, announced: uci, text: `${CLAIMS[claim]}, by ${san}` };
  }
  return null;
}
