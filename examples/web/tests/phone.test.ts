// The page on a phone.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  isInSight,
  marked,
  moves,
  newGame,
  openTab,
  PHONE,
  photograph,
  shareLink,
  shows,
  square,
  typeMoves,
  visit,
  WITH_SOLID,
} from "./browser";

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
  { ...PHONE, ...WITH_SOLID },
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
        assert.ok(await isInSight(page, selector), selector);
      }
    },
    { ...PHONE, ...WITH_SOLID, viewport: { width, height } },
  );
}

/** A finger over a square. A touch may be some pixels `above` it, and may have its own `timestamp` in seconds. */
async function finger(page: Page, name: string) {
  await page.evaluate(() => window.scrollTo(0, 0));
  const box = (await square(page, name).boundingBox()) ?? assert.fail("there is no such square");
  const screen = await page.context().newCDPSession(page);
  return (
    type: "touchStart" | "touchMove" | "touchEnd",
    { above = 0, timestamp = Date.now() / 1000 } = {},
  ) => {
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 - above };
    return screen.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: type === "touchEnd" ? [] : [point],
    });
  };
}

/** Puts a finger on a square, and pushes the page up. Returns how far the page has scrolled. */
async function swipeUp(page: Page, name: string): Promise<number> {
  const touch = await finger(page, name);
  await touch("touchStart");
  for (const above of [30, 60, 90, 90]) await touch("touchMove", { above });
  await touch("touchEnd");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.evaluate(() => window.scrollY);
}

visit(
  "a swipe from a dotted square scrolls, and makes no move",
  async (page) => {
    await newGame(page, "ambiguous");
    assert.ok((await swipeUp(page, "e4")) > 0);
    assert.deepEqual(
      [await moves(page), await page.textContent("#status")],
      ["", "White points at a square"],
    );

    await newGame(page, "duck");
    await typeMoves(page, "e4");
    assert.ok((await swipeUp(page, "d4")) > 0);
    await shows(page, "#status", "puts the duck");
  },
  PHONE,
);

visit(
  "a double tap on a capture moves for one player only",
  async (page) => {
    await newGame(page, "ambiguous");
    await typeMoves(page, "e4 d5");
    await square(page, "e4").tap();
    const [touch, timestamp] = [await finger(page, "d5"), Date.now() / 1000];
    for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries())
      await touch(type, { timestamp: timestamp + index / 20 });
    await square(page, "a7").tap();
    assert.deepEqual([await moves(page), await marked(page, "selected")], ["e4 d5 exd5", "a7"]);
  },
  PHONE,
);

visit(
  "a new game starts with the board in sight, and its dialog shows whole labels",
  async (page) => {
    await page.click("#new");
    const [needed = 0, room = 0] = await page.locator("#opponent").evaluate((select) => {
      const fitted = select.cloneNode(true) as HTMLElement;
      fitted.style.width = "max-content";
      document.body.append(fitted);
      const widths = [fitted.offsetWidth, select.clientWidth];
      fitted.remove();
      return widths;
    });
    await page.screenshot({ path: "built/screenshots/phone-new-game.png" });
    assert.ok(needed <= room, `${needed} > ${room}`);
    await page.click("#begin");
    for (const name of ["a1", "h8"]) assert.ok(await isInSight(page, `#play [data-square="${name}"]`), name);
  },
  { ...PHONE, ...WITH_SOLID, viewport: { width: 360, height: 640 } },
);

visit(
  "a link opens with the whole board in sight",
  async (page) => {
    await newGame(page, "chess");
    const reader = await openTab(page, await shareLink(page));
    await reader.locator("#copy").waitFor();
    for (const name of ["a1", "h8"])
      assert.ok(await isInSight(reader, `#play [data-square="${name}"]`), name);
  },
  { ...PHONE, viewport: { width: 360, height: 580 } },
);

visit(
  "each choice of a promotion stays on one line",
  async (page) => {
    await page.evaluate(() => {
      const game = {
        version: 1,
        variant: "flat/ambiguous",
        start: "1n2k3/P1P5/8/8/8/8/8/4K3 w - - 0 1",
        moves: [],
      };
      localStorage.setItem(
        "variant.sitting",
        JSON.stringify({ game: JSON.stringify(game), descriptions: "" }),
      );
    });
    await page.reload();
    await square(page, "b8").tap();
    await shows(page, "#status", "Black chooses");
    await page.screenshot({ path: "built/screenshots/phone-choices.png" });
    const lines = await page.locator("#choices button").evaluateAll((buttons) =>
      buttons.map((button) => {
        const text = new Range();
        text.selectNodeContents(button);
        return text.getClientRects().length;
      }),
    );
    assert.deepEqual(new Set(lines), new Set([1]));
  },
  PHONE,
);

visit(
  "the other two views fit a phone, and a tap on a warning brings the board into sight",
  async (page) => {
    for (const view of ["score", "invent"]) {
      await page.click(`#to-${view}`);
      await photograph(page, `phone-${view}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
    await page.click("#to-score");
    await page.locator("#score-faults .warning").first().tap();
    assert.ok(await isInSight(page, '#score [data-square="f3"]'));
  },
  PHONE,
);
