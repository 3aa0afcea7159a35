// Games played through the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import {
  clickSquares,
  marked,
  moves,
  newGame,
  PHONE,
  photograph,
  shows,
  square,
  typeMoves,
  visit,
} from "./browser";

visit("a game by clicks, with targets, check, a refusal and its record", async (page) => {
  await newGame(page, "orthodox");
  await clickSquares(page, "g1");
  assert.equal(await marked(page, "target"), "f3 h3");
  await clickSquares(page, "f1 c4");
  await shows(page, "#notice", "blocked on e2");
  await clickSquares(page, "e2 e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6 h5 f7");
  await shows(page, "#status", "White wins (checkmate)");
  assert.deepEqual([await marked(page, "last"), await marked(page, "check")], ["f7 h5", "e8"]);
  await photograph(page, "flat");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.match(await readFile(await download.path(), "utf8"), /4\. Qxf7# 1-0/);
});

visit("a game on the sphere, typed in German", async (page) => {
  await page.selectOption("#language", "de");
  await newGame(page, "orthodox", "sphere");
  await page.fill("#typed", "Se5");
  await page.press("#typed", "Enter");
  await shows(page, "#notice", "kein passender Springer");
  await typeMoves(page, "Sf3 Sc6 Sb1-X-g1 f5 e4 g5 Se5 fxe4 Dh5");
  await shows(page, "#status", "Weiß gewinnt (Matt)");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.match(await readFile(await download.path(), "utf8"), /1\. Nf3 Nc6/);
});

visit("dragging, castling and promotion", async (page) => {
  await newGame(page, "orthodox");
  await square(page, "a2").dragTo(square(page, "a4"));
  await typeMoves(page, "b5 axb5 h6 b6 h5 bxc7 h4 Nf3 h3 e3 a6 Be2 a5");
  await square(page, "e1").dragTo(square(page, "h1"));
  await clickSquares(page, "a5 a4 c7 b8");
  await photograph(page, "promotion");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".square:focus").count(), 1);
  await clickSquares(page, "c7 b8");
  await page.getByRole("button", { name: "knight" }).click();
  assert.match(await moves(page), /^a4 .* O-O a4 cxb8=N$/);
});

visit("castling from a Chess960 start, and the board flipped", async (page) => {
  await newGame(page, "orthodox", "flat", "person", "BBQNNRKR");
  await shows(page, "#about", "Chess960 start 0.");
  await typeMoves(page, "d4 d5 Qd2 Qd7 Nc3 Nc6 Nf3 Nf6");
  await clickSquares(page, "g1 f1");
  assert.match(await moves(page), /O-O-O$/);
  const first = (): Promise<string | null> =>
    page.locator("#play .square").first().getAttribute("data-square");
  assert.equal(await first(), "a8");
  await page.click("#flip");
  assert.equal(await first(), "h1");
});

visit("each rule set is explained, with what the board does not show", async (page) => {
  await page.click("#new");
  const names = await page
    .locator("#rules :not([label='Your own']) > option")
    .evaluateAll((all) => all.map((it) => it.getAttribute("value") ?? ""));
  assert.equal(names.length, 57);
  for (const name of names) {
    await page.selectOption("#rules", name);
    assert.ok(await page.textContent("#rules-about"), name);
  }
  assert.equal(await page.inputValue("#opponent"), "black", "after Fog of War");
  await page.click("#cancel");

  await newGame(page, "three-check");
  await typeMoves(page, "e4 e5 Bc4 Nc6 Bxf7+");
  await shows(page, "#about", "White 2, Black 3");
  await newGame(page, "progressive");
  await typeMoves(page, "e4 e5 d5 a3");
  await shows(page, "#about", "Move 2 of 3");
  await newGame(page, "almost");
  await shows(page, "#play .legend", /C\schancellor/);
  await photograph(page, "fairies");
});

visit("two tabs keep one game between them", async (page) => {
  await newGame(page, "orthodox");
  await typeMoves(page, "e4");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await shows(second, "#status", "Black to move");
  await typeMoves(page, "e5 Nf3");
  await second.selectOption("#language", "fr");
  await second.evaluate(() => window.dispatchEvent(new Event("focus")));
  assert.equal(await moves(second), "e4 e5 Cf3");
});

visit("the keyboard alone", async (page) => {
  await newGame(page, "orthodox", "cylinder", "person", "0");
  await square(page, "a1").focus();
  for (const key of "ArrowLeft ArrowUp Enter ArrowUp ArrowUp Space".split(" "))
    await page.keyboard.press(key);
  assert.equal(await moves(page), "h4");
  assert.equal(await square(page, "a1").getAttribute("aria-label"), "a1, white bishop");
});

visit(
  "a phone, with pockets",
  async (page) => {
    await newGame(page, "crazyhouse", "cylinder");
    for (const name of "e2 e4 d7 d5 e4 d5 d8 d5".split(" ")) await square(page, name).tap();
    await page.getByRole("button", { name: "white pawn in hand" }).tap();
    await page.locator("#play .solid").waitFor();
    await photograph(page, "phone");
    await square(page, "e4").tap();
    assert.equal(await moves(page), "e4 d5 exd5 Qxd5 @e4");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
  PHONE,
);

for (const [width, height] of [
  [390, 664],
  [844, 340],
] as const) {
  visit(
    `on a phone of ${width} by ${height}, the board and a refusal are in sight together`,
    async (page) => {
      await page.locator("#play .solid").waitFor();
      for (const name of ["e2", "e5"]) await square(page, name).tap();
      await page.evaluate(() => window.scrollTo(0, 0));
      await page.screenshot({ path: `built/screenshots/phone-${width}.png` });
      for (const selector of ["#notice", "#status", '#play [data-square="a1"]', '#play [data-square="h8"]']) {
        const isSeen = await page.locator(selector).evaluate((element) => {
          const box = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
        });
        assert.ok(isSeen, selector);
      }
    },
    { ...PHONE, viewport: { width, height } },
  );
}

visit("pointing and choosing", async (page) => {
  await newGame(page, "ambiguous");
  await clickSquares(page, "f3");
  await shows(page, "#status", "Black chooses");
  await page.reload();
  await photograph(page, "ambiguous");
  await page.locator("#choices").getByText("Nf3").click();
  await clickSquares(page, "f6 f7 f6");
  assert.equal(await moves(page), "Nf3 f6");
});

visit("the duck", async (page) => {
  await newGame(page, "duck");
  await clickSquares(page, "e2 e4");
  await shows(page, "#status", "puts the duck");
  await clickSquares(page, "e6 e7 e5");
  await shows(page, "#notice", "blocked on e6");
  await typeMoves(page, "f6,a3 Qh5,a4 a6,b3 Qxe8,c3");
  await shows(page, "#status", "White wins (king captured)");
  await photograph(page, "duck");
});

visit("fog hides men and moves, until the game is over", async (page) => {
  await newGame(page, "fog-of-war", "sphere");
  for (const move of ["e4", "Nc6"]) {
    assert.equal(await page.locator("#play .square .man").count(), 0);
    assert.deepEqual([await moves(page), await page.isDisabled("#save")], ["", true]);
    await page.click("#lift");
    await typeMoves(page, move);
  }
  await page.click("#lift");
  assert.deepEqual(
    [await moves(page), await square(page, "c6").getAttribute("aria-label")],
    ["e4 ?", "c6, hidden"],
  );
  await photograph(page, "fog");
  await page.click("#resign");
  assert.equal(await moves(page), "e4 Nc6");
});

visit("claims, resigning and undo", async (page) => {
  await newGame(page, "orthodox");
  await typeMoves(page, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
  assert.ok(await page.isHidden("#claim"));
  await typeMoves(page, "Ng1");
  await page.getByText("threefold repetition, by Ng8").click();
  await shows(page, "#status", "Draw (threefold repetition)");
  await page.click("#undo");
  await page.click("#resign");
  await shows(page, "#status", "White wins (resignation)");
  await page.click("#undo");
  await page.click("#undo");
  await page.click("#agree");
  await shows(page, "#status", "Draw (agreement)");
  assert.equal(await moves(page), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
});

visit("a link shares a game, and does not cost its reader another", async (page) => {
  await newGame(page, "atomic", "flat", "person", "587");
  await typeMoves(page, "e4 e5");
  await page.click("#share");
  await shows(page, "#notice", /link/);
  const link = await page.inputValue("#link");
  await newGame(page, "orthodox");
  await typeMoves(page, "d4");

  const reader = await page.context().newPage();
  await reader.goto(`${link}).`);
  await shows(reader, "#variant", "Atomic");
  await typeMoves(reader, "a3");
  for (const [tab, played] of [
    [reader, "e4 e5 a3"],
    [page, "d4"],
  ] as const) {
    await tab.reload();
    await shows(tab, "#status", "Black to move");
    assert.equal(await moves(tab), played);
  }
  await page.goto(link.slice(0, -9));
  await shows(page, "#notice", "has been cut short");
  assert.equal(await moves(page), "d4");
});

visit("a bad start is refused, and a stored game that is damaged is told of", async (page) => {
  await newGame(page, "orthodox", "flat", "person", "KRRNNBBQ");
  await shows(page, "#new-game-error", /king/i);
  await page.evaluate(() => localStorage.setItem("variant.sitting", '{"game": "{}", "descriptions": ""}'));
  await page.reload();
  await shows(page, "#notice", "could not be opened");
});

/** Makes the first move that the page offers. */
async function anyMove(page: Page): Promise<void> {
  const own = page.locator('#play .square[aria-label*="white"]');
  for (let index = 0; index < (await own.count()); index++) {
    await own.nth(index).press("Enter");
    if ((await marked(page, "target")) === "") continue;
    await page.locator("#play .target").first().press("Enter");
    if (await page.isVisible("#play .picker")) await page.locator("#play .picker button").last().click();
    return;
  }
  assert.fail("no man can move");
}

visit("the engine wins a whole game, and undo takes back both moves", async (page) => {
  await newGame(page, "three-check", "flat", "black");
  while ((await page.getAttribute("#status", "data-actor")) !== "nobody") {
    await anyMove(page);
    await page.locator('#status:not([data-actor="black"])').waitFor();
  }
  await shows(page, "#status", "Black wins");
  const played = (await moves(page)).split(" ");
  await page.click("#undo");
  assert.equal(await moves(page), played.slice(0, -2).join(" "));
});

visit("the page answers while the engine thinks, and the engine points and chooses", async (page) => {
  await page.click("#new");
  await page.selectOption("#level", "Its best");
  await page.click("#cancel");
  await newGame(page, "ambiguous", "flat", "black");
  await clickSquares(page, "f3");
  await shows(page, "#status", /^White/);
  assert.match(await moves(page), /^N?f3/);

  await newGame(page, "orthodox", "flat", "black");
  await typeMoves(page, "e4");
  // Timers run only while the page is free.
  const ticks = await page.evaluate(async () => {
    let count = 0;
    for (; document.querySelector("#status")?.textContent === "Black is thinking…"; count++)
      await new Promise((done) => setTimeout(done));
    return count;
  });
  assert.ok(ticks > 5, String(ticks));
});

visit("an engine that could not start is asked again", async (page) => {
  await page.route("**/worker.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "onmessage = () => postMessage({ error: 'no rules' })",
    }),
  );
  await clickSquares(page, "e2 e4");
  await shows(page, "#notice", "The engine has stopped: no rules");
  await page.unroute("**/worker.js");
  await page.click("#retry");
  await shows(page, "#status", "White to move");
});

visit("the solids are turned and played on, and show routes", async (page) => {
  for (const [board, pawn, ahead] of [
    ["sphere", 0.6, 0.31],
    ["cylinder", 0.81, 0.6],
  ] as const) {
    await newGame(page, "orthodox", board);
    const solid = page.locator("#play .solid");
    const { x, y, width } = (await solid.boundingBox()) ?? assert.fail("there is no solid");
    const at = (right: number, down: number): [number, number] => [x + right * width, y + down * width];
    await page.mouse.click(...at(0.58, pawn));
    assert.equal(await marked(page, "selected"), "e2", board);
    await page.mouse.click(...at(0.58, ahead));
    assert.equal(await moves(page), "e4", board);

    const before = await solid.screenshot();
    await page.mouse.move(...at(0.9, 0.08));
    await page.mouse.down();
    await page.mouse.move(...at(0.65, 0.08), { steps: 3 });
    await page.mouse.up();
    assert.ok(!before.equals(await solid.screenshot()), "it is drawn anew");
    await page.mouse.click(...at(0.58, pawn));
    assert.equal(await marked(page, "selected"), "f2", board);

    await typeMoves(page, "e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 c3 Be6 Nbd2 Qd7 a3 a6");
    await square(page, "c1").press("ArrowRight");
    assert.ok((await page.locator("#play .routes polyline").count()) > 0);
    await photograph(page, board);
  }
});
