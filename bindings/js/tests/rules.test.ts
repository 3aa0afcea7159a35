// The rules as WebAssembly, against the perft vectors, chess.js and chessops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Chess } from "chess.js";
import { parseUci } from "chessops";
import { chessgroundDests } from "chessops/compat";
import { makeFen } from "chessops/fen";
import { makeSanAndPlay } from "chessops/san";
import { defaultPosition } from "chessops/variant";
import { Game, Position, readGames, variantInfo, variants } from "variant-chess";
import { dice, read } from "./support.js";

function rows(name: string): string[][] {
  const lines = read(`variant-core/tests/data/${name}`).trimEnd().split("\n");
  assert.ok(lines.length > 10, name);
  return lines.map((line) => line.split("\t"));
}

void test("every count of the perft vectors", () => {
  const perft = (variant: string, fen: string, depth: number): string =>
    String(new Position(variant, { fen }).perft(depth));
  for (const [variant = "", fen = "", counts = ""] of [...rows("perft.tsv"), ...rows("perft-lichess.tsv")])
    assert.equal(
      counts
        .split(" ")
        .map((_, index) => perft(variant, fen, index + 1))
        .join(" "),
      counts,
      `${variant} ${fen}`,
    );
  for (const [variant = "", , fen = "", count] of rows("perft-described.tsv"))
    assert.equal(perft(variant, fen, 2), count, variant);
  for (const [variant = "", fen = "", depth, count] of rows("perft-wide.tsv"))
    assert.equal(perft(variant, fen, Number(depth)), count, `${variant} ${fen}`);
});

void test("random games agree with chess.js", () => {
  const pick = dice(1);
  for (let count = 0; count < 8; count++) {
    const [ours, theirs] = [new Game(), new Chess()];
    while (!ours.isGameOver() && ours.moves.length < 200) {
      const moves = ours.moveDetails();
      assert.deepEqual(moves.map(({ san }) => san).sort(), theirs.moves().sort());
      assert.deepEqual(
        moves.map(({ uci }) => uci),
        ours.legalMoves(),
      );
      const { uci = "", san = "" } = pick(moves) ?? {};
      assert.equal(theirs.move(san).lan, uci);
      ours.play(uci);
      assert.equal(ours.fen(), theirs.fen());
      assert.equal(ours.position.isCheck(), theirs.isCheck());
    }
    const reread = new Chess();
    reread.loadPgn(ours.pgn());
    assert.deepEqual(
      reread.history(),
      ours.history().map(({ san }) => san),
    );
  }
});

void test("random games agree with chessops, and so do the destinations for chessground", () => {
  const pick = dice(2);
  const sorted = (map: Map<string, string[]>): string[] =>
    [...map].flatMap(([from, all]) => all.map((to) => from + to)).sort();
  for (const rules of ["chess", "atomic", "antichess", "kingofthehill", "racingkings", "horde"] as const) {
    for (let count = 0; count < 10; count++) {
      const [ours, theirs] = [new Game(rules), defaultPosition(rules)];
      for (let ply = 0; ply < 150 && !ours.isGameOver(); ply++) {
        assert.deepEqual(
          sorted(ours.destinations()),
          sorted(chessgroundDests(theirs)),
          `${rules} ${ours.fen()}`,
        );
        const uci = pick(ours.legalMoves()) ?? "";
        makeSanAndPlay(theirs, parseUci(uci) ?? assert.fail(uci));
        ours.play(uci);
        assert.equal(ours.fen().split(" ")[0], makeFen(theirs.toSetup()).split(" ")[0]);
      }
    }
  }
});

void test("every variant is played, drawn, saved and read back", () => {
  const pick = dice(3);
  const names = variants().filter((name) => !variantInfo(name).hasTwoBoards);
  assert.ok(names.length > 100);
  for (const name of names) {
    const game = new Game(name);
    for (let step = 0; step < 30 && !game.isGameOver(); step++) game.play(pick(game.legalMoves()) ?? "");
    while (game.pointed ?? game.position.isMidTurn()) game.undo();
    assert.equal(game.position.scene().pieces.length, game.position.pieceMap().size, name);
    assert.equal(Game.fromJSON(JSON.stringify(game)).fen(), game.fen(), name);
    const [record] = readGames(game.pgn());
    assert.deepEqual([record?.error, record?.moves], [null, game.moves], name);
  }
});
