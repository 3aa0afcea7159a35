// The boards that are not that of chess, the picker and the clocks.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { readFileSync } from "node:fs";
import {
  clickSquares,
  isInSight,
  marked,
  moves,
  newGame,
  PHONE,
  photograph,
  reload,
  shows,
  square,
  typeMoves,
  visit,
  WITH_SOLID,
} from "./browser";

visit("shogi, with the choice to promote, a drop and its own notation", async (page) => {
  await newGame(page, "shogi");
  await shows(page, "#status", "Sente to move");
  await clickSquares(page, "c3 c4 g7 g6 b2 h8");
  assert.equal(await page.locator("#play .picker button").count(), 2);
  await photograph(page, "shogi-promotion");
  await page.getByRole("button", { name: /角成/ }).click();
  await clickSquares(page, "g9 h8");
  await page.getByRole("button", { name: "sente bishop in hand" }).click();
  await photograph(page, "shogi");
  await clickSquares(page, "f5");
  await page.selectOption("#notation", "usi");
  assert.equal(await moves(page), "7g7f 3c3d 8h2b+ 3a2b B*4e");
  await typeMoves(page, "△８四歩");
});

visit("xiangqi and janggi, on the points", async (page) => {
  await newGame(page, "xiangqi");
  await clickSquares(page, "h3 e3 h10 g8 e3");
  assert.equal(await moves(page), "C2=5 H8+7");
  assert.ok((await marked(page, "target")).includes("e7"));
  await photograph(page, "xiangqi");
  await newGame(page, "janggi");
  await page.locator("#choices").getByText("Pass").click();
  await shows(page, "#status", "Han to move");
  await clickSquares(page, "e9");
  await photograph(page, "janggi");
});

visit("ten files, and a piece that enters by gating", async (page) => {
  await newGame(page, "capablanca");
  await clickSquares(page, "j2 j4 h8");
  await photograph(page, "capablanca");
  await newGame(page, "seirawan");
  await clickSquares(page, "g1 f3");
  await photograph(page, "seirawan");
  await page.getByRole("button", { name: "Nf3/H" }).click();
  assert.equal(await square(page, "g1").getAttribute("aria-label"), "g1, white hawk");
  await newGame(page, "omicron");
  await photograph(page, "omicron");
});

visit("hexagons, by keyboard", async (page) => {
  await newGame(page, "glinski", "hexagon");
  await square(page, "i1").focus();
  for (const key of "ArrowRight Enter ArrowUp ArrowUp Enter".split(" ")) await page.keyboard.press(key);
  assert.equal(await moves(page), "k3");
  await square(page, "f10").press("Enter");
  await photograph(page, "glinski");
});

visit(
  "spheres of other sizes",
  async (page) => {
    for (const [rules, from, to] of [
      ["capablanca", "e2", "e4"],
      ["losalamos", "c2", "c3"],
      ["courier", "e2", "e3"],
    ] as const) {
      await newGame(page, rules, "sphere");
      await page.locator("#play .solid").waitFor();
      await clickSquares(page, `${from} ${to} a1`);
      assert.equal(await marked(page, "last"), [from, to].sort().join(" "));
      await photograph(page, `sphere-${rules}`);
    }
  },
  WITH_SOLID,
);

visit("the engine answers on each kind of board", async (page) => {
  for (const [rules, board] of [
    ["shogi", "flat"],
    ["janggi", "flat"],
    ["mccooey", "hexagon"],
    ["grand", "cylinder"],
  ] as const) {
    await newGame(page, rules, board, "white");
    await page.locator('#status[data-actor="black"]').waitFor();
    assert.equal(await page.locator("#moves .ply").count(), 1, rules);
  }
});

visit(
  "each kind of board fits a phone, with its clocks",
  async (page) => {
    for (const [rules, board, corners] of [
      ["shogi", "flat", "a1 i9"],
      ["xiangqi", "flat", "a1 i10"],
      ["glinski", "hexagon", "a1 f1 f11 l6"],
      ["courier", "flat", "a1 l8"],
    ] as const) {
      await page.click("#new");
      await page.selectOption("#clock", "600+5");
      await page.selectOption("#rules", rules);
      await page.screenshot({ path: `built/screenshots/phone-picker-${rules}.png` });
      await page.click("#cancel");
      await newGame(page, rules, board);
      await page.screenshot({ path: `built/screenshots/phone-${rules}.png` });
      for (const name of corners.split(" "))
        assert.ok(await isInSight(page, `#play [data-square="${name}"]`), `${rules} ${name}`);
      assert.ok(await isInSight(page, "#clocks"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
  },
  { ...PHONE, viewport: { width: 390, height: 700 } },
);

visit("the picker searches, and shows the start and how each piece moves", async (page) => {
  await page.click("#new");
  await page.fill("#search", "GLINSKI");
  assert.deepEqual(
    [await page.inputValue("#rules"), await page.inputValue("#board")],
    ["glinski", "hexagon"],
  );
  assert.equal(await page.locator("#preview .piece").count(), 36);
  await page.fill("#search", "no such thing");
  assert.ok(await page.isDisabled("#begin"));
  await page.fill("#search", "chinese");
  await page.selectOption("#rules", "xiangqi");
  await page.selectOption("#board", "flat");
  await page.getByText("How each piece moves").click();
  assert.equal(await page.locator("#rules-guides figure").count(), 7);
  await photograph(page, "picker");
  await page.press("#search", "Enter");
  await shows(page, "#status", "Red to move");
});

visit("a clock runs, also over a reload, and a flag ends the game", async (page) => {
  const start = new Date(2031, 1, 3).getTime();
  await page.clock.setFixedTime(start);
  await page.click("#new");
  await page.selectOption("#clock", "180+2");
  await page.click("#cancel");
  await newGame(page, "chess");
  await page.clock.setFixedTime(start + 10_000);
  await typeMoves(page, "e4");
  await page.clock.setFixedTime(start + 185_000);
  await reload(page);
  await shows(page, "#clocks", "White 2:52Black 0:05.0");
  await photograph(page, "clocks");
  await page.clock.setFixedTime(start + 191_000);
  await shows(page, "#status", "White wins (timeout)");
});

visit(
  "the first load is under 1.5 MB compressed",
  async (page) => {
    await page.locator("#play .solid").waitFor();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
    );
    const bytes = ["/index.html", ...fetched].reduce(
      (sum, path) => sum + gzipSync(readFileSync(`built/site${path}`)).length,
      0,
    );
    assert.ok(bytes > 1_000_000 && bytes < 1_500_000, String(bytes));
  },
  WITH_SOLID,
);

visit("ten files can be shuffled, and ICCS can be typed in small letters", async (page) => {
  await newGame(page, "caparandom", "flat", "person", "47999");
  assert.equal(await square(page, "b1").getAttribute("aria-label"), "b1, white king");
  await newGame(page, "xiangqi");
  await page.selectOption("#notation", "iccs");
  await typeMoves(page, "h2e2 a9a8");
  assert.equal(await moves(page), "H2-E2 A9-A8");
});
