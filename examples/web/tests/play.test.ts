// Games played through the page.

import assert from "node:assert/strict";
import type { Page, Route } from "playwright-core";
import { variantInfo, variants } from "variant-chess";
import {
  clickSquares,
  marked,
  moves,
  newGame,
  downloaded,
  WITH_SOLID,
  photograph,
  shows,
  square,
  typeMoves,
  visit,
} from "./browser";

visit("a game by clicks, with targets, check, a refusal and its record", async (page) => {
  await newGame(page, "chess");
  await clickSquares(page, "g1");
  assert.equal(await marked(page, "target"), "f3 h3");
  await clickSquares(page, "f1 c4");
  await shows(page, "#notice", "blocked on e2");
  await clickSquares(page, "e2 e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6 h5 f7");
  await shows(page, "#status", "White wins (checkmate)");
  assert.deepEqual([await marked(page, "last"), await marked(page, "check")], ["f7 h5", "e8"]);
  await photograph(page, "flat");
  assert.match(await downloaded(page, () => page.click("#save")), /4\. Qxf7# 1-0/);
});

visit("a game on the sphere, typed in German", async (page) => {
  await page.selectOption("#language", "de");
  await newGame(page, "chess", "sphere");
  await page.fill("#typed", "Se5");
  await page.press("#typed", "Enter");
  await shows(page, "#notice", "kein passender Springer");
  await typeMoves(page, "Sf3 Sc6 Sb1-X-g1 f5 e4 g5 Se5 fxe4 Dh5");
  await shows(page, "#status", "Weiß gewinnt (Matt)");
  assert.match(await downloaded(page, () => page.click("#save")), /1\. Nf3 Nc6/);
});

visit("dragging, castling and promotion", async (page) => {
  await newGame(page, "chess");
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
  await newGame(page, "chess", "flat", "person", "BBQNNRKR");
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
  const onOneBoard = variants().filter((name) => !variantInfo(name).hasTwoBoards);
  assert.deepEqual(names.toSorted(), onOneBoard.toSorted());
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

visit("the keyboard alone", async (page) => {
  await newGame(page, "chess", "cylinder", "person", "0");
  await square(page, "a1").focus();
  for (const key of "ArrowLeft ArrowUp Enter ArrowUp ArrowUp Space".split(" "))
    await page.keyboard.press(key);
  assert.equal(await moves(page), "h4");
  assert.equal(await square(page, "a1").getAttribute("aria-label"), "a1, white bishop");
});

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

visit("a double click moves for one player only", async (page) => {
  await newGame(page, "ambiguous");
  await typeMoves(page, "e4 d5");
  await clickSquares(page, "e4");
  // Only the pawn can go to d5, and Black's queen could then take it there.
  await square(page, "d5").dblclick();
  assert.equal(await moves(page), "e4 d5 exd5");
});

visit(
  "a double click presses no button that its first half has brought up, but undoes twice",
  async (page) => {
    await newGame(page, "chess");
    await typeMoves(page, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    await page.fill("#typed", "Ng1");
    await page.dblclick("#typing button");
    assert.deepEqual(
      [await page.textContent("#status"), await page.isVisible("#claim")],
      ["Black to move", true],
    );
    await typeMoves(page, "e5 e4 d6");
    await page.dblclick("#undo");
    assert.equal(await moves(page), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 e5");
  },
);

visit("undo takes back a choice, and leaves the chooser's own move", async (page) => {
  // This engine always points at f6.
  await page.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "onmessage = () => postMessage({ uci: 'g8f6' })" }),
  );
  await newGame(page, "ambiguous", "flat", "black");
  await clickSquares(page, "e4");
  await page.locator("#choices").getByText("Nf6").click();
  await page.click("#undo");
  await shows(page, "#status", "White chooses");
  assert.equal(await moves(page), "e4");
  await page.click("#undo");
  await shows(page, "#status", "White points");
  assert.equal(await moves(page), "");
});

visit("a saved game has its date and names the engine", async (page) => {
  await page.clock.setFixedTime(new Date(2031, 1, 3, 12));
  await newGame(page, "chess", "flat", "black");
  await page.clock.setFixedTime(new Date(2031, 1, 9, 12));
  const pgn = await downloaded(page, () => page.click("#save"));
  assert.match(pgn, /\[Date "2031\.02\.03"\][^]*\[White "\?"\]\n\[Black "Variant engine \(Steady\)"\]/);
});

visit("the duck", async (page) => {
  await newGame(page, "duck");
  await clickSquares(page, "e2 e4");
  await shows(page, "#status", "puts the duck");
  await clickSquares(page, "e6 e7 e5");
  await shows(page, "#notice", "blocked on e6");
  await page.fill("#typed", "f6,e4");
  await page.press("#typed", "Enter");
  await shows(page, "#notice", "duck");
  await typeMoves(page, "f6,a3 Qh5,a4 a6,b3 Qxe8,c3");
  await shows(page, "#status", "White wins (king captured)");
  await photograph(page, "duck");
});

visit("claims, resigning and undo", async (page) => {
  await newGame(page, "chess");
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

visit("a bad start is refused, and a stored game that is damaged is told of", async (page) => {
  await newGame(page, "chess", "flat", "person", "KRRNNBBQ");
  await shows(page, "#new-game-error", /king/i);
  await page.evaluate(() => localStorage.setItem("variant.sitting", '{"game": "{}", "descriptions": ""}'));
  await page.reload();
  await shows(page, "#notice", "could not be opened");
});

visit("the views cannot be chosen until the rules have loaded", async (page) => {
  const asked = new Promise<Route>((resolve) => void page.route("**/app-*.js", resolve));
  await page.reload();
  const download = await asked;
  assert.equal(await page.locator("header nav button:enabled").count(), 0);
  await download.continue();
  await page.click("#to-invent");
  await shows(page, "#invent-verdict", "no error");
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
  assert.fail("no piece can move");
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

  await newGame(page, "chess", "flat", "black");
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

visit(
  "the solids are turned and played on, and show routes",
  async (page) => {
    for (const [board, pawn, ahead] of [
      ["sphere", 0.6, 0.31],
      ["cylinder", 0.81, 0.6],
    ] as const) {
      await newGame(page, "chess", board);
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
  },
  WITH_SOLID,
);
