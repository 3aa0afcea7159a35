// Checking a score, and inventing a variant.

import assert from "node:assert/strict";
import { moves, PHONE, photograph, shows, square, typeMoves, visit } from "./browser";

const MARKUP = "<img src=x onerror=alert(1)>";

visit("faults are underlined in place, and the game is stepped through and translated", async (page) => {
  await page.click("#to-score");
  await shows(page, "#verdict", "2 games, with 1 error and 2 warnings");
  await photograph(page, "score");

  await page.fill(
    "#score-text",
    `[White "Žofie 😀 ${MARKUP}"]\n\n1. e4 {½} e5 2. Sxf3 Sc6 3. Lb5 *\n\n1. d4 d5 2. Ke3 *`,
  );
  await shows(page, "#games", MARKUP);
  assert.deepEqual(await page.locator("#score mark").allTextContents(), ["Sxf3", "Ke3"]);
  assert.equal(await page.locator("img").count(), 0);
  await shows(page, "#reading", "German");

  await page.click("#step-back");
  await page.keyboard.press("ArrowLeft");
  const holds = (name: string): Promise<string | null> => square(page, name).getAttribute("aria-label");
  assert.deepEqual([await holds("f3"), await holds("c6")], ["f3, white knight", "c6, empty"]);

  await page.locator("#score-faults").getByText("Line 5").click();
  assert.equal(await moves(page, "#score-moves"), "d4 d5");

  await page.selectOption("#to-language", "es");
  await page.selectOption("#to-form", "descriptive");
  assert.match(await page.inputValue("#translation"), /2\. C3AR C3AD 3\. A5C \*\s+1\. d4 d5 2\. Ke3/);
});

visit("an error leaves the warnings before it, and a language can be named", async (page) => {
  await page.click("#to-score");
  await page.fill("#score-text", "1. d4 d5 *\n\n\n1. e4 e5\n2. Nf3+ Nxc6 3. Bb6 *");
  await shows(page, "#score-faults", "Bb6");
  assert.deepEqual(await page.locator("#score mark").allTextContents(), ["Nf3+", "Nxc6", "Bb6"]);
  assert.deepEqual(await page.locator("#score-faults b").allTextContents(), ["Line 5", "Line 5", "Line 5"]);

  await page.fill("#score-text", "1. e4 e5 2. Se2 *");
  await shows(page, "#score-faults", "name its language");
  await page.selectOption("#written-in", "de");
  assert.match(await page.inputValue("#translation"), /2\. Ne2/);

  await page.fill("#score-text", '[Variant "makruk"]\n\n1. e4 *');
  await page.selectOption("#written-in", "");
  await page.selectOption("#to-language", "de");
  await shows(page, "#clashes", "English is kept for 1 game");
});

visit("a variant stays chosen while it is being edited", async (page) => {
  await page.click("#to-invent");
  const text = "# \u2028\n[a:chess]\n[b:chess]\nmustCapture = tru";
  await page.fill("#invent-text", `${text}e`);
  await page.selectOption("#invent-rules", "b");
  await page.fill("#invent-text", text);
  await shows(page, "#invent mark", "mustCapture");
  await page.fill("#invent-text", `${text}e`);
  await shows(page, "#invent-verdict", "no error");
  assert.equal(await page.inputValue("#invent-rules"), "b");
  await page.fill("#invent-text", "[c:chess]\nqueen = -");
  await shows(page, "#invent-faults", "needs a startFen of its own");
});

visit("a file is read however it was saved, or refused for its size", async (page) => {
  await page.click("#to-score");
  const game = (name: string): string => `[White "${name}"]\r\n\r\n1. e4 e5 *\r\n`;
  for (const [name, buffer] of [
    ["Müller", Buffer.from(game("Müller"), "latin1")],
    ["Čech", Buffer.from(`\ufeff${game("Čech")}`, "utf16le")],
    ["Réti", Buffer.from(game("Réti"), "utf16le")],
    ["Žák", Buffer.from(game("Žák"), "utf16le").swap16()],
    ["Dvořák", Buffer.concat([Buffer.from(`\ufeff${game("Dvořák")}`), Buffer.from("% für\r\n", "latin1")])],
  ] as const) {
    await page.setInputFiles("#score-file", { name: "a.pgn", mimeType: "text/plain", buffer });
    await shows(page, "#games", name);
    await shows(page, "#verdict", "1 game, with no fault");
  }
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "b.pgn"));
    return dropped;
  }, game("Dropped"));
  await page.dispatchEvent("#score-text", "drop", { dataTransfer });
  await shows(page, "#games", "Dropped");

  await page.setInputFiles("#score-file", {
    name: "c.pgn",
    mimeType: "text/plain",
    buffer: Buffer.alloc(1_200_000, " "),
  });
  await shows(page, "#score-faults", "at most a million");
  assert.match(await page.inputValue("#score-text"), /Dropped/);
});

visit("a variant is described, mended and played", async (page) => {
  await page.click("#to-invent");
  await shows(page, "#invent-verdict", "3 variants to play, and no error");
  const sample = await page.inputValue("#invent-text");
  await page.fill("#invent-text", sample.replace("mustCapture = true", "mustCapture = yes please"));
  await shows(page, "#invent-verdict", "1 error");
  await shows(page, "#invent-faults", "Line 10 mustCapture is yes please");
  await square(page, "b1").hover();
  await photograph(page, "invent");

  const mine =
    "[mine:chess]\nqueen = -\ncustomPiece1 = a:BN\npromotionPieceTypes = a\nstartFen = 4k3/pppppppp/8/8/8/8/8/3AK3 w - - 0 1";
  await page.fill("#invent-text", mine.replace("a:BN", `a:B${MARKUP}`));
  await shows(page, "#invent-faults", "Line 3");
  assert.deepEqual(
    [await page.textContent("#invent mark"), await page.isDisabled("#play-it")],
    [`customPiece1 = a:B${MARKUP}`, true],
  );

  await page.fill("#invent-text", mine);
  await shows(page, "#invent-verdict", "1 variant to play");
  await page.selectOption("#invent-board", "cylinder");
  await page.click("#play-it");
  await page.click("#begin");
  await typeMoves(page, "Ae3");
  await shows(page, "#status", "White to move");

  // The game keeps the description that it began with.
  await page.click("#to-invent");
  await page.fill("#invent-text", "");
  await shows(page, "#invent-verdict", "0 variants");
  await page.reload();
  await shows(page, "#variant", "Mine on the cylinder");
});

visit(
  "both views fit a phone",
  async (page) => {
    for (const view of ["score", "invent"]) {
      await page.click(`#to-${view}`);
      await photograph(page, `phone-${view}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
  },
  PHONE,
);
