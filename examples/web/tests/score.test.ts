// Checking a score.

import assert from "node:assert/strict";
import { downloaded, dropFile, moves, photograph, settled, shows, square, visit } from "./browser";

const MARKUP = "<img src=x onerror=alert(1)>";

visit("faults are underlined in place, and the game is stepped through and translated", async (page) => {
  await page.click("#to-score");
  await shows(page, "#verdict", "2 games, with 1 error and 2 warnings");
  await settled(page);
  await photograph(page, "score");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.textContent("#score-moves [aria-current]"), "Ke7");

  await page.fill(
    "#score-text",
    `[White "Žofie 😀 ${MARKUP}"]\n\n1. e4 {½} e5 2. Sxf3 Sc6 3. Lb5 *\n\n1. d4 d5 2. Ke3 *`,
  );
  await shows(page, "#games", MARKUP);
  await settled(page);
  assert.deepEqual(await page.locator("#score mark").allTextContents(), ["Sxf3", "Ke3"]);
  assert.equal(await page.locator("img").count(), 0);
  await shows(page, "#reading", "German");

  await page.click("#step-back");
  await page.keyboard.press("ArrowLeft");
  const holds = (name: string): Promise<string | null> => square(page, name).getAttribute("aria-label");
  assert.deepEqual([await holds("f3"), await holds("c6")], ["f3, white knight", "c6, empty"]);

  await page.locator("#score-faults").getByText("Line 5").click();
  await settled(page);
  assert.equal(await moves(page, "#score-moves"), "d4 d5");

  await page.selectOption("#to-language", "es");
  await page.selectOption("#to-form", "descriptive");
  await settled(page);
  assert.match(await page.inputValue("#translation"), /2\. C3AR C3AD 3\. A5C \*\s+1\. d4 d5 2\. Ke3/);
  await shows(page, "#untranslated", "Game 2 has an error, so it is saved as written");
});

visit("an error leaves the warnings before it, and a language can be named", async (page) => {
  await page.click("#to-score");
  await page.fill("#score-text", "1. d4 d5 *\n\n\n1. e4 e5\n2. Nf3+ Nxc6 3. Bb6 *");
  await shows(page, "#score-faults", "Bb6");
  await settled(page);
  assert.deepEqual(await page.locator("#score mark").allTextContents(), ["Nf3+", "Nxc6", "Bb6"]);
  assert.deepEqual(await page.locator("#score-faults b").allTextContents(), ["Line 5", "Line 5", "Line 5"]);

  await page.fill("#score-text", "1. e4 e5 2. Se2 *");
  await shows(page, "#score-faults", "name its language");
  await settled(page);
  await page.selectOption("#written-in", "de");
  await settled(page);
  assert.match(await page.inputValue("#translation"), /2\. Ne2/);

  await page.fill("#score-text", '[Variant "makruk"]\n\n1. e4 *');
  await page.selectOption("#written-in", "");
  await settled(page);
  await page.selectOption("#to-language", "de");
  await shows(page, "#untranslated", "English is kept for 1 game");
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
    await settled(page);
    await shows(page, "#verdict", "1 game, with no fault");
  }
  await dropFile(page, "#score-text", "b.pgn", Buffer.from(game("Dropped")));
  await shows(page, "#games", "Dropped");
  await settled(page);

  await page.setInputFiles("#score-file", {
    name: "c.pgn",
    mimeType: "text/plain",
    buffer: Buffer.alloc(1_200_000, " "),
  });
  await shows(page, "#score-notice", "at most a million");
  assert.match(await page.inputValue("#score-text"), /Dropped/);
});

visit("a file's encoding is guessed, named and can be changed", async (page) => {
  await page.click("#to-score");
  const open = (white: string, black: string): Promise<void> => {
    const buffer = Buffer.from(`[White "${white}"]\n[Black "${black}"]\n\n1. e4 *`, "latin1");
    return page.setInputFiles("#score-file", { name: "a.pgn", mimeType: "text/plain", buffer });
  };
  await open("Dvo\xf8\xe1k, Ji\xf8\xed", "\x8aim\xe1\xe8ek, Zden\xeck");
  await shows(page, "#games", "Dvořák, Jiří – Šimáček, Zdeněk");
  await settled(page);
  await shows(page, "#score-decoded", "windows-1250");
  assert.match(await downloaded(page, () => page.click("#save-translation")), /Dvořák/);

  await open("\xd2\xe0\xeb\xfc", "\xc1\xee\xf2\xe2\xe8\xed\xed\xe8\xea");
  await shows(page, "#games", "Таль – Ботвинник");
  await settled(page);
  assert.equal(await page.inputValue("#score-encoding"), "windows-1251");
  await photograph(page, "encoding");
  await page.selectOption("#score-encoding", "windows-1252");
  await shows(page, "#games", "Òàëü");
  await settled(page);
  await shows(page, "#score-decoded", "windows-1252");
  await page.click("#score-undo");
  await shows(page, "#games", "Dvořák");
  await settled(page);
});

visit("an ambiguous move before an illegal one is marked, and the game is shown up to it", async (page) => {
  await page.click("#to-score");
  await page.fill(
    "#score-text",
    "1. d4 d5 2. c4 e6 3. Sc3 Sf6 4. Lg5 Sd7 5. e3 Le7 6. Sf3 0-0 7. Tc1 c6 8. Ld4",
  );
  await shows(page, "#score-faults", "Ld4");
  await settled(page);
  assert.deepEqual(await page.locator("#score mark.error").allTextContents(), ["Sd7", "Ld4"]);
  assert.equal(await moves(page, "#score-moves"), "d4 d5 c4 e6 Nc3 Nf6 Bg5");
  assert.equal(await square(page, "g5").getAttribute("aria-label"), "g5, white bishop");
});

visit(
  "a click on a warning shows its move, and the arrows step on after a click on the board",
  async (page) => {
    await page.click("#to-score");
    await page.fill("#score-text", "1. a3 *\n\n1. d4 d5+ 2. Nf3 e6 (2... Nxf6 3. c4) 3. Nd2 h6 4. Nc3 a6 *");
    for (const [warning, move] of [
      ["d5+", "d5"],
      ["Nxf6", "e6"],
      ["Nd2", "Nfd2"],
    ] as const) {
      await page.locator("#score mark").getByText(warning).waitFor({ state: "attached" });
      const index = (await page.locator("#score mark").allTextContents()).indexOf(warning);
      await page.locator("#score-faults button").nth(index).click();
      await settled(page);
      assert.equal(await page.textContent("#score-moves [aria-current]"), move);
    }
    await square(page, "e4").click();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await page.textContent("#score-moves [aria-current]"), "Nc3");
  },
);

visit("German words end a score", async (page) => {
  await page.click("#to-score");
  for (const [score, ending] of [
    ["1. e4 e5 2. Sf3 Sc6 remis", /Nc6 .*1\/2-1\/2/],
    ["1. e4 e5 2. Sf3 Sc6 3. Lb5 aufgegeben", /Bb5 .*1-0/],
    ["1. f3 e5 2. g4 Dh4 matt", /Qh4#/],
  ] as const) {
    await page.fill("#score-text", score);
    assert.match(await downloaded(page, () => page.click("#save-translation")), ending);
    await shows(page, "#verdict", "1 game, with no fault");
    await settled(page);
  }
});

visit("records of shogi and xiangqi are read, and written in their own forms", async (page) => {
  await page.click("#to-score");
  await page.setInputFiles("#score-file", "../games/shogi.csa");
  await shows(page, "#reading", "Shogi, in CSA notation");
  await page.selectOption("#to-form", "kif");
  const kif = await downloaded(page, () => page.click("#save-translation"));
  const played = await moves(page, "#score-moves");
  assert.match(played, /^[☗▲]?７六歩/);
  await page.fill("#score-text", kif);
  await shows(page, "#reading", "Shogi, in KIF notation");
  assert.equal(await moves(page, "#score-moves"), played);
  await photograph(page, "score-shogi");

  await page.selectOption("#score-rules", "xiangqi");
  await page.fill("#score-text", "1. 炮二平五 马８进７ 2. 马二进五");
  await shows(page, "#verdict", "1 game, with 1 error");
  await settled(page);
  assert.deepEqual(
    [await page.textContent("#score mark"), await moves(page, "#score-moves")],
    ["马二进五", "C2=5 H8+7"],
  );
  await page.fill("#score-text", "1. 炮二平五 马８进７ *");
  await shows(page, "#untranslated", "PGN is kept for 1 game");
});

visit("a large text is checked in the background, and saved whole", async (page) => {
  await page.click("#to-score");
  await settled(page);
  const game = '[White "Ada"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 6. d4 exd4 *\n\n';
  const buffer = Buffer.from(`${game.repeat(10_000)}1. Ke2 *`);
  await page.setInputFiles("#score-file", { name: "a.pgn", mimeType: "text/plain", buffer });
  await shows(page, "#verdict", "10001 games, with 1 error");
  assert.ok(page.workers().some((worker) => worker.url().endsWith("reader.js")));
  await page.locator("#score-faults").getByText("Line 40001").click();
  const isAtFault = await page
    .locator("#score-text")
    .evaluate(
      (area: HTMLTextAreaElement) =>
        area.value.startsWith("Ke2", area.selectionStart) && area.scrollTop > area.scrollHeight / 2,
    );
  assert.ok(isAtFault);
  const saved = await downloaded(page, () => page.click("#save-translation"));
  assert.equal(saved.split("exd4").length, 10_001);
});

visit("a Chinese score needs no tag, beside a game of chess", async (page) => {
  await page.click("#to-score");
  await page.fill("#score-text", '[Red "胡"]\n[Black "杨"]\n\n1. 炮二平五 马８进７ *\n\n1. e4 e5 2. Nf3 *');
  await shows(page, "#games", "胡 – 杨");
  await shows(page, "#verdict", "2 games, with no fault");
  await shows(page, "#reading", "Xiangqi, in Chinese");
});
