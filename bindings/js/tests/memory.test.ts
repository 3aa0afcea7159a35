// The WebAssembly keeps only the newest objects. An older one must act as if it had never gone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalogue, Game, Position, readGames } from "variant-chess";

/** Makes more of each kind of object than are kept. */
function crowdOut(): void {
  for (let count = 0; count < 5000; count++) new Position();
  for (let count = 0; count < 300; count++) new Game();
  for (let count = 0; count < 40; count++) new Game().tree();
  for (let count = 0; count < 50; count++) new Catalogue(`[other${count}:chess]`);
}

void test("old objects keep their state", () => {
  const catalogue = new Catalogue("[camels:chess]\ncustomPiece1 = n:C");
  let now = 0;
  const game = new Game("camels", { catalogue, clock: "60", timer: () => now, language: "de", laws: "fide" });
  game.play("b1c4");
  game.offerTakeback("white");
  const [before, view] = [game.position, game.viewFor("white")];
  const [position, tree] = [before.after("g8f5").mirror(), game.tree()];
  const node = tree.root.addVariation("g1f4");
  node.addComment("or so");
  const [fen, pgn] = [position.fen(), tree.pgn()];
  const pointing = new Game("ambiguous");
  pointing.point("f3");

  crowdOut();
  assert.deepEqual([game.viewFor("white"), game.language], [view, "de"]);
  now = 1000;
  game.play("e5");
  assert.equal(game.timeLeft("black"), 59_000);
  crowdOut();
  assert.deepEqual(
    [before.fen(), position.fen(), tree.pgn(), node.comments],
    [view.fen, fen, pgn, ["or so"]],
  );
  assert.deepEqual([pointing.pointed, pointing.actor], ["f3", "black"]);
});

void test("a thousand games are played in turn", () => {
  const games = Array.from({ length: 1000 }, (_, index) => new Game("chess", { start: index % 960 }));
  for (const move of ["a3", "h6", "a4"]) for (const game of games) game.play(move);
  for (const [index, game] of games.entries()) {
    assert.deepEqual([game.start.startNumber, game.moves], [index % 960, ["a2a3", "h7h6", "a3a4"]]);
  }
});

void test("a long loop that frees nothing does not grow the WebAssembly's memory", () => {
  const work = (): number => {
    for (let count = 0; count < 10_000; count++) {
      const [record] = readGames("1. e4 e5 2. Nf3 *");
      record?.game().position.after("Nc6");
    }
    // Unlike `arrayBuffers`, `external` counts the memory of a WebAssembly module.
    const { external, arrayBuffers } = process.memoryUsage();
    return external - arrayBuffers;
  };
  const first = work();
  assert.ok(first > 1_000_000 && work() - first < 1_000_000);
});
