// Times the package against its peers in one run, and prints a table.
// Usage: bash bench.sh FOLDER, where the folder has master-twic1599.pgn and lichess-clock-eval.pgn.

import { readFileSync } from "node:fs";
import { Chess as ChessJs } from "chess.js";
import { Chess, makeSquare, type NormalMove } from "chessops";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { Game, readGames } from "variant-chess";

/** It returns the number of plies. */
type Work = () => number;

const LONGEST = 200;

/** The same numbers on every run. */
function dice(): <T>(items: T[]) => T | undefined {
  let state = 1;
  return (items) => items[(state = (state * 48271) % 0x7fffffff) % items.length];
}

/** `start` begins a game, and gives a function that plays one random move and says whether there was one. */
function play(games: number, start: (pick: ReturnType<typeof dice>) => () => boolean): Work {
  return () => {
    const pick = dice();
    let plies = 0;
    for (let count = 0; count < games; count++) {
      const step = start(pick);
      for (let ply = 0; ply < LONGEST && step(); ply++) plies++;
    }
    return plies;
  };
}

const playOurs = play(1000, (pick) => {
  const game = new Game();
  return () => {
    const move = pick(game.legalMoves());
    if (move) game.play(move);
    return move !== undefined;
  };
});

const playChessJs = play(5, (pick) => {
  const game = new ChessJs();
  return () => {
    const move = pick(game.moves());
    if (move) game.move(move);
    return move !== undefined;
  };
});

// It makes no text, keeps no history and looks for no draw, all of which ours does.
const playChessops = play(300, (pick) => {
  const position = Chess.default();
  return () => {
    const moves: NormalMove[] = [];
    for (const [from, targets] of position.allDests()) for (const to of targets) moves.push({ from, to });
    const move = pick(moves);
    if (!move) return false;
    if (position.board.pawn.has(move.from) && /[18]/.test(makeSquare(move.to))) move.promotion = "queen";
    position.play(move);
    return true;
  };
});

function readOurs(text: string): number {
  let plies = 0;
  for (const record of readGames(text)) plies += record.moves.length;
  return plies;
}

/** It takes one game at a time, and splitting the text is not timed. */
function readChessJs(games: string[]): number {
  return games.reduce((plies, text) => {
    const game = new ChessJs();
    game.loadPgn(text);
    return plies + 2 * (game.moveNumber() - 1) + Number(game.turn() === "b");
  }, 0);
}

function readChessops(text: string): number {
  let plies = 0;
  for (const game of parsePgn(text)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) throw new Error(`chessops cannot read ${san}`);
      position.play(move);
      plies++;
    }
  }
  return plies;
}

/** The two take turns, and each keeps its best run. */
function row(name: string, ours: Work, peerName: string, peer: Work): void {
  const rate = (work: Work): number => {
    const start = performance.now();
    return work() / (performance.now() - start);
  };
  let [own, other] = [0, 0];
  for (let run = 0; run < 7; run++) [own, other] = [Math.max(own, rate(ours)), Math.max(other, rate(peer))];
  console.log(
    `| ${name} | ${own.toFixed(0)} | ${peerName} | ${other.toFixed(1)} | ${(own / other).toFixed(2)}× |`,
  );
}

console.log("| Work | Thousand plies a second | Against | Its rate | Ratio |\n|---|--:|---|--:|--:|");
row("random play", playOurs, "chess.js", playChessJs);
row("random play", playOurs, "chessops", playChessops);
for (const [name, file] of Object.entries({
  "master games": "master-twic1599.pgn",
  "games with clocks": "lichess-clock-eval.pgn",
})) {
  const text = readFileSync(`${process.argv[2] ?? "."}/${file}`, "utf8");
  const sample = text.split(/^(?=\[Event )/m).slice(0, 60);
  if (readOurs(text) !== readChessops(text) || readOurs(sample.join("")) !== readChessJs(sample))
    throw new Error("the libraries do not agree on the plies");
  row(
    `reading ${name}`,
    () => readOurs(text),
    "chess.js",
    () => readChessJs(sample),
  );
  row(
    `reading ${name}`,
    () => readOurs(text),
    "chessops",
    () => readChessops(text),
  );
}
