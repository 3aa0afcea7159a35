// What a server or a board asks of a game, and the errors that it gets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalogue, Game, Position, readGames, variantInfo } from "variant-chess";

function played(moves: string, game = new Game()): Game {
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

void test("a flag falls at whichever call comes next, and the result survives saving", () => {
  let now = 5_000;
  const game = played("e4 e5", new Game("chess", { clock: "60+1", timer: () => now }));
  now += 60_999;
  assert.deepEqual([game.timeLeft("white"), game.isGameOver()], [1, false]);
  now += 2;
  assert.throws(() => game.play("d4"), { name: "GameError" });
  assert.deepEqual([game.outcome()?.termination, game.legalMoves()], ["timeout", []]);
  assert.equal(Game.fromJSON(game.toJSON()).result(), "0-1");
});

void test("claims, offers and moves out of turn", () => {
  const game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  assert.deepEqual([game.claims(), game.claims("Ng8")], [[], ["threefold"]]);
  assert.throws(() => game.play("Ng8", { by: "white" }), { name: "GameError", kind: "out-of-turn" });
  game.offerDraw("white");
  assert.throws(() => game.acceptDraw("white"), { name: "GameError" });
  game.acceptDraw("black");
  assert.equal(game.result(), "1/2-1/2");
});

void test("destinations have drops and both squares of castling, and premoves have recaptures", () => {
  const game = played("e4 d5 exd5 Qxd5 Nf3 e5 Be2 Nc6", new Game("crazyhouse"));
  assert.deepEqual(game.destinations().get("e1")?.sort(), ["f1", "g1", "h1"]);
  assert.ok(game.destinations().get("P@")?.includes("e6"));
  assert.ok(game.premoves().get("c6")?.includes("e5"));
  game.play({ from: "e1", to: "h1" });
  assert.equal(game.moves.at(-1), "e1g1");
});

void test("fog hides the opponent's move from a view, a history and a scene", () => {
  const game = played("e4", new Game("fogofwar"));
  assert.deepEqual(game.viewFor("black").moves, [null]);
  assert.equal(game.history({ viewer: "black" })[0]?.san, null);
  assert.ok(game.position.scene("black").pieces.every(({ piece }) => piece.color === "black"));
});

void test("errors have their facts as fields", () => {
  const game = played("e4 e5 Nc3 Bb4 d3 a6");
  assert.throws(() => game.play("Nd5"), {
    name: "IllegalMoveError",
    kind: "pinned",
    from: "c3",
    culprits: ["b4"],
  });
  assert.throws(() => played("Nf3 a6 d3 a5 Nd2"), {
    name: "AmbiguousMoveError",
    candidates: ["Nbd2", "Nfd2"],
  });
  assert.throws(() => game.play("hello"), { name: "InvalidMoveError" });
  assert.throws(() => new Game("shoggi"), { name: "VariantError", message: /shoggi/ });
  assert.throws(() => new Position("chess", { fen: "8/8/8/8/8/8/8/8 w - - 0 1" }), { name: "FenError" });
  assert.throws(() => new Catalogue("[mine:chess]\n\nmaxRank = many"), { name: "DescriptionError", line: 3 });
  assert.equal(game.moves.length, 6);
});

void test("an argument of the wrong type throws an error, and harms nothing", () => {
  const game = played("e4");
  const calls: ((wrong: never) => unknown)[] = [
    (wrong) => new Game(wrong),
    (wrong) => new Game("chess", { fen: wrong }),
    (wrong) => new Game("chess", { clock: wrong }),
    (wrong) => new Game("chess", { catalogue: wrong }),
    (wrong) => new Catalogue(wrong),
    (wrong) => Game.fromJSON(wrong),
    (wrong) => game.play(wrong),
    (wrong) => game.resign(wrong),
    (wrong) => game.position.pieceAt(wrong),
    (wrong) => game.position.perft(wrong),
    (wrong) => game.position.svg({ lastMove: wrong }),
    (wrong) => game.position.san("e5", { notation: wrong }),
    (wrong) => game.pgn({ White: wrong }),
    (wrong) => variantInfo(wrong),
    (wrong) => [...readGames(wrong)],
  ];
  const isRefusal = (error: unknown): boolean =>
    error instanceof Error && !(error instanceof WebAssembly.RuntimeError);
  for (const call of calls)
    for (const wrong of [-1.5, {}, [1, 2]])
      assert.throws(() => call(wrong as never), isRefusal, `${String(call)} ${JSON.stringify(wrong)}`);
  assert.deepEqual(played("e5", game).moves, ["e2e4", "e7e5"]);
});

void test("a user's text stays text in PGN and in SVG", () => {
  const [name, tree] = ['A "] \\ <b>', played("e4").tree()];
  tree.setTag("White", name);
  tree.mainline()[0]?.addComment("} 1... e5 {");
  const [record] = readGames(tree.pgn());
  assert.deepEqual([record?.tags.White, record?.moves], [name, ["e2e4"]]);
  assert.doesNotMatch(new Position().svg({ caption: name }), /<b>/);
});

void test("a view names things as the game does", () => {
  const game = played("e4 e5 Nf3 Nf6 Be2 Be7 O-O", new Game("chess", { clock: "60+1x10" }));
  game.resign("black");
  const { variant, moves, outcome, drawOffer, clock } = game.viewFor("white");
  assert.deepEqual([variant, moves, outcome, drawOffer], ["chess", game.moves, game.outcome(), null]);
  assert.equal(clock?.white.byoyomiPeriods, 1);
});

void test("each of the move details can be played, and moves can be listed by their square", () => {
  const position = new Position("seirawan");
  for (const move of position.moveDetails()) assert.ok(position.after(move).equals(position.after(move.uci)));
  assert.deepEqual(new Game("xiangqi").legalMoves({ square: "a1" }).sort(), ["a1a2", "a1a3"]);
  assert.deepEqual(new Position("xiangqi").after("a1a2").legalMoves({ square: "a1" }), []);
});

void test("a missing player or winner, or misplaced options, are refused", () => {
  const game = new Game();
  assert.throws(() => game.play("e4", { by: undefined }), { kind: "bad-argument" });
  assert.throws(() => game.adjudicate(undefined as never), { kind: "bad-argument" });
  assert.throws(() => game.pgn({ format: "kif" }), { kind: "bad-argument" });
});

void test("shuffled starts are offered where they exist", () => {
  const counts = ["chess", "caparandom", "janggi"].map((name) => variantInfo(name).shuffledStarts);
  assert.deepEqual(counts, [960, 48_000, 0]);
  // Users may store these numbers.
  const ranks = [0, 47_999].map((start) => new Position("caparandom", { start }).fen().slice(0, 10));
  assert.deepEqual(ranks, ["qabbcnnrkr", "rkrnncbbaq"]);
});

void test("the pieces of Kyoto and micro shogi show the face that is up", () => {
  const firstRank = (name: string): string =>
    new Position(name)
      .scene()
      .pieces.flatMap(({ square, piece }) => (square.endsWith("1") ? piece.character : []))
      .join("");
  assert.deepEqual([firstRank("kyotoshogi"), firstRank("micro")], ["と銀玉金歩", "銀金角玉"]);
});
