import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import { Game, readGames, readGameStream, type GameRecord } from "variant-chess";
import { decode } from "variant-chess/encoding";
import { read } from "./support.js";

function only(text: string): GameRecord {
  const [record, ...others] = readGames(text);
  assert.deepEqual([record?.error, others], [null, []]);
  return record ?? assert.fail();
}

void test("a long text gives each game and the place of each fault, whole or in chunks", async () => {
  const game = (index: number): string =>
    `[White "𝔸 ${index}"]\r\n\r\n1. e4 {${"é".repeat(index === 700 ? 300_000 : index % 97)}} e5 2. ${index % 50 ? "Nf3" : "Ke3"} *\r\n\r\n`;
  const text = Array.from({ length: 5000 }, (_, index) => game(index)).join("");
  const streamed = [];
  for await (const record of readGameStream(Readable.from(text.match(/.{1,4099}/gs) ?? [])))
    streamed.push(record);
  for (const records of [[...readGames(text)], streamed]) {
    assert.equal(records.length, 5000);
    for (const [index, { tags, line, moves, error }] of records.entries()) {
      assert.deepEqual([tags.White, line, moves.length], [`𝔸 ${index}`, 4 * index + 1, index % 50 ? 3 : 0]);
      if (error) assert.deepEqual([text.slice(error.start, error.end), error.line], ["Ke3", line + 2]);
    }
  }
});

void test("clocks, evaluations and variations", () => {
  const record = only("1. e4 {[%clk 0:03:00] [%eval 0.25]} e5! {[%eval #-3]} (1... c5 2. Nf3) *");
  assert.deepEqual(
    [record.clocks, record.evals, record.mates],
    [
      [180_000, null],
      [25, null],
      [null, -3],
    ],
  );
  const tree = record.tree();
  const [main, sicilian] = tree.mainline()[0]?.variations ?? [];
  assert.deepEqual(main?.nags, [1]);
  sicilian?.promote();
  assert.deepEqual(tree.game().moves, ["e2e4", "c7c5", "g1f3"]);
  assert.ok(tree.mainline().at(-1)?.position.equals(tree.game().position));
});

void test("shogi's files and Chinese scores", () => {
  const csa = only(read("examples/games/shogi.csa"));
  assert.deepEqual([csa.variant, csa.moves[0]], [new Game("shogi").variant, "c3c4"]);
  for (const format of ["kif", "ki2", "csa", "pgn"] as const)
    assert.deepEqual(only(csa.pgn({ format })).moves, csa.moves);
  assert.deepEqual(only(read("examples/games/xiangqi.pgn")).moves, ["h3e3", "h10g8", "h1g3", "i10h10"]);
});

void test("a bad game gives what came before its error, and `strict` makes an error of a warning", () => {
  const [record] = readGames("1. e4 e5 2. Nxf3 Ke6 *");
  const { game, warnings } = record?.salvage() ?? {};
  assert.deepEqual([game?.moves, warnings?.length], [["e2e4", "e7e5", "g1f3"], 1]);
  assert.throws(() => record?.tree(), { name: "RecordError", column: 18 });
  assert.equal([...readGames("1. Nxf3 *", { strict: true })][0]?.error?.column, 4);
});

void test("a file reads alike however it was saved", () => {
  const text = '[White "Müller"]\r\n\r\n1. e4 *\r\n';
  for (const bytes of [
    Buffer.from(text, "latin1"),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ])
    assert.equal(only(decode(bytes).text).tags.White, "Müller");
  assert.throws(() => decode(new Blob([text]) as unknown as ArrayBuffer), { kind: "bad-argument" });
  assert.throws(() => decode(new Uint8Array(), "klingon"), {
    name: "ChessError",
    message: /unknown encoding/,
  });
});
