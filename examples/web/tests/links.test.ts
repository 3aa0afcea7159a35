// Games that are shared by a link.

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { moves, newGame, openTab, photograph, reload, shareLink, shows, typeMoves, visit } from "./browser";
import released from "./released.json";

visit("a link shares a game, and does not cost its reader another", async (page) => {
  await newGame(page, "atomic", "flat", "person", "587");
  await typeMoves(page, "e4 e5");
  const link = await shareLink(page);
  await newGame(page, "chess");
  await typeMoves(page, "d4");

  const reader = await openTab(page, `${link}).`);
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
  assert.deepEqual([await reader.isVisible("#copy"), await page.isVisible("#copy")], [true, false]);
  await newGame(reader, "horde");
  await reader.click("#leave-copy");
  await shows(reader, "#variant", "Orthodox");
  assert.equal(await moves(reader), "d4");

  await page.goto(link.slice(0, -9));
  await shows(page, "#notice", "has been cut short");
  assert.equal(await moves(page), "d4");

  await page.goto(link);
  await page.click("#adopt-copy");
  await reload(reader);
  assert.equal(await moves(reader), "e4 e5");
});

function descriptionsIn(link: string): string {
  const packed = Buffer.from(link.slice(link.indexOf("#game=") + 6), "base64url");
  return (JSON.parse(inflateSync(packed).toString()) as { descriptions: string }).descriptions;
}

async function describe(page: Page, text: string): Promise<void> {
  await page.click("#to-invent");
  await page.fill("#invent-text", text);
}

/** Only the variant in which captures are compulsory refuses the last move. */
async function mustCapture(page: Page): Promise<boolean> {
  await typeMoves(page, "e4 d5");
  await page.fill("#typed", "a3");
  await page.press("#typed", "Enter");
  return (await moves(page)) === "e4 d5";
}

visit("a link holds one variant and its parents, which its reader can play, read and keep", async (page) => {
  await describe(
    page,
    "# Secret\n[base:chess]\nmustCapture = true\n[draft:chess]\n[mine:base] # Secret\ncastling = false",
  );
  await page.selectOption("#invent-rules", "mine");
  await page.click("#play-it");
  await page.selectOption("#opponent", "person");
  await page.click("#begin");
  const link = await shareLink(page);
  const shared = "[base:chess]\nmustCapture = true\n\n[mine:base]\ncastling = false\n";
  assert.equal(descriptionsIn(link), shared);

  const own = "[base:chess]\n[mine:base]\n";
  await describe(page, own);
  const reader = await openTab(page, link);
  await reader.click("#description summary");
  assert.equal(await reader.textContent("#description-text"), shared);
  await photograph(reader, "link");
  await reader.click("#new");
  await reader.selectOption("#opponent", "person");
  await reader.click("#begin");
  assert.ok(await mustCapture(reader));

  for (let times = 0; times < 2; times++) {
    await reader.click("#to-play");
    await reader.click("#keep-description");
  }
  await shows(reader, "#invent-verdict", "4 variants to play, and no error");
  assert.equal(
    await reader.inputValue("#invent-text"),
    `[base-2:chess]\nmustCapture = true\n\n[mine-2:base-2]\ncastling = false\n\n${own}`,
  );
  for (const [name, isCompulsory] of [
    ["mine-2", true],
    ["mine", false],
  ] as const) {
    await reader.click("#to-invent");
    await reader.selectOption("#invent-rules", name);
    await reader.click("#play-it");
    await reader.click("#begin");
    assert.equal(await mustCapture(reader), isCompulsory, name);
  }
});

visit("the games and links that the first release wrote still open", async (page) => {
  for (const [{ stored, link }, played, status] of [
    [released.atomic, "e4 d5 exd5 Qxd5", "White to move"],
    [released.mine, "f3 e5 g4 Qh4#", "White wins (checkmate)"],
  ] as const) {
    await page.evaluate((text) => localStorage.setItem("variant.sitting", text), stored);
    await reload(page);
    for (const tab of [page, await openTab(page, page.url() + link)]) {
      await shows(tab, "#status", status);
      assert.equal(await moves(tab), played);
    }
  }
  assert.equal(descriptionsIn(await shareLink(page)), "[mine:chess]\ncheckmateValue = win\n");
});
