// The user's work survives other tabs, reloads and dropped files.

import assert from "node:assert/strict";
import {
  downloaded,
  dropFile,
  moves,
  newGame,
  openTab,
  reload,
  settled,
  shows,
  typeMoves,
  visit,
} from "./browser";

visit("two tabs keep one game between them", async (page) => {
  await newGame(page, "chess");
  await typeMoves(page, "e4");
  const second = await openTab(page);
  await shows(second, "#status", "Black to move");
  await typeMoves(page, "e5 Nf3");
  await second.selectOption("#language", "fr");
  await second.evaluate(() => window.dispatchEvent(new Event("focus")));
  assert.equal(await moves(second), "e4 e5 Cf3");

  // A tab is not always told that it has come to the front.
  await typeMoves(second, "Cc6 Fb5");
  await page.click("#undo");
  assert.equal(await moves(page), "e4 e5 Nf3 Nc6 Bb5");
  await shows(page, "#notice", "changed in another tab");
});

visit("a second tab does not overwrite the texts of the first", async (page) => {
  const second = await openTab(page);
  for (const [view, text] of [
    ["score", "1. d4 *"],
    ["invent", "[mine:chess]"],
  ] as const) {
    await page.click(`#to-${view}`);
    await page.fill(`#${view}-text`, text);
    await second.click(`#to-${view}`);
    await second.press(`#${view}-text`, "Control+End");
    await second.press(`#${view}-text`, "Enter");
    await reload(page);
    assert.equal(await page.inputValue(`#${view}-text`), `${text}\n`);
  }
});

visit("a dropped file can be undone, a document is refused, and the samples come back", async (page) => {
  await page.click("#to-invent");
  const [samples, own] = [await page.inputValue("#invent-text"), "[mine:chess]"];
  await page.fill("#invent-text", own);
  await dropFile(
    page,
    "#invent-text",
    "rules.docx",
    Buffer.from("PK\x03\x04\x14\0\x06\0\x08\0word/document.xml"),
  );
  await shows(page, "#invent-notice", "not a text file");
  assert.equal(await page.inputValue("#invent-text"), own);

  await dropFile(page, "header", "rules.ini", Buffer.from("[dropped:chess]"));
  await shows(page, "#invent-rules", "Dropped");
  await page.press("#invent-text", "Control+z");
  assert.equal(await page.inputValue("#invent-text"), own);

  await page.click("#invent-sample");
  assert.equal(await page.inputValue("#invent-text"), samples);
  await reload(page);
  for (const earlier of [own, "[dropped:chess]"]) {
    await page.click("#invent-undo");
    assert.equal(await page.inputValue("#invent-text"), earlier);
  }
});

visit(
  "the latest text that was replaced survives a reload, even if the older ones no longer fit",
  async (page) => {
    await page.click("#to-invent");
    const [older, latest] = ["a", "b"].map((letter) => `# ${letter.repeat(3000)}`) as [string, string];
    await page.fill("#invent-text", older);
    await page.click("#invent-sample");
    await page.evaluate(() => {
      try {
        for (let key = 0; ; key++) sessionStorage.setItem(String(key), " ".repeat(2000));
      } catch {
        // The tab's storage is now full.
      }
    });
    await page.fill("#invent-text", latest);
    await page.click("#invent-sample");
    await reload(page);
    await page.click("#invent-undo");
    assert.ok((await page.inputValue("#invent-text")) === latest);
  },
);

visit("Save PGN has the last key that was typed, and saves no empty file", async (page) => {
  await page.click("#to-score");
  await settled(page);
  // In one step, so that no pause comes between the typing and the click.
  const typeAndSave = (start: string, spaces: number): Promise<void> =>
    page.locator("#score-text").evaluate(
      (area: HTMLTextAreaElement, text) => {
        area.value = text.start + " ".repeat(text.spaces);
        area.dispatchEvent(new Event("input"));
        document.getElementById("save-translation")?.click();
      },
      { start, spaces },
    );
  const saved = await downloaded(page, async () => {
    await typeAndSave("1. d4 *", 1_000_000);
    await shows(page, "#score-notice", "more than a million");
    await settled(page);
    assert.ok(await page.isDisabled("#save-translation"));
    await page.click("#score-sample");
    await shows(page, "#verdict", "2 games");
    await typeAndSave("1. b3 *", 0);
  });
  assert.match(saved, /1\. b3 \*/);
});

visit("a reload keeps the view and its choices", async (page) => {
  await page.click("#flip");
  const choices = {
    invent: { "invent-rules": "greedy-atomic-hill", "invent-board": "cylinder" },
    score: {
      "score-rules": "nocastle",
      "score-board": "sphere",
      "written-in": "en",
      "to-language": "fr",
      "to-form": "long",
      games: "2. Marten – Otter",
    },
  };
  for (const [view, chosen] of Object.entries(choices)) {
    await page.click(`#to-${view}`);
    for (const [id, value] of Object.entries(chosen)) await page.selectOption(`#${id}`, value);
    if (view === "score") await settled(page);
    await reload(page);
    if (view === "score") await settled(page);
    assert.ok(await page.isVisible(`#${view}`), view);
    for (const [id, value] of Object.entries(chosen)) assert.equal(await page.inputValue(`#${id}`), value);
  }
  await page.selectOption("#written-in", "");
  await settled(page);
  await page.click("#step-first");
  await page.click("#step-on");
  await reload(page);
  await shows(page, "#score-moves [aria-current]", "Nf3");
  assert.equal(await page.locator("#play .square").first().getAttribute("data-square"), "h1");
});
