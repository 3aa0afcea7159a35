// The built page in headless Chromium, and short ways to use it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { context, type BuildContext } from "esbuild";
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from "playwright-core";

let server: BuildContext;
let browser: Browser;
let origin: string;

before(async () => {
  server = await context({});
  origin = `http://127.0.0.1:${(await server.serve({ servedir: "built/site", host: "127.0.0.1", port: 0 })).port}`;
  // There is no graphics card, so WebGL runs in software.
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader"],
  });
});

after(async () => {
  await browser.close();
  await server.dispose();
});

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 800 },
  hasTouch: true,
  isMobile: true,
};

/** For a test of the sphere or the cylinder. The others go without WebGL, which is slow in software. */
export const WITH_SOLID = { hasWebGl: true };

/** A test on a new visitor's page. It also fails on any error of the page, and on any request to another site. */
export function visit(
  name: string,
  act: (page: Page) => Promise<void>,
  { hasWebGl = false, ...options }: BrowserContextOptions & { hasWebGl?: boolean } = {},
): void {
  void test(name, { timeout: 240_000 }, async () => {
    const visitor = await browser.newContext({
      viewport: { width: 1440, height: 860 },
      reducedMotion: "reduce",
      ...options,
    });
    if (!hasWebGl)
      await visitor.route("**/solid-*.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "" }),
      );
    const faults: string[] = [];
    visitor.on("weberror", (error) => faults.push(error.error().message));
    visitor.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    visitor.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    visitor.on("dialog", (dialog) => void dialog.accept());
    try {
      visitor.setDefaultTimeout(60_000);
      const page = await visitor.newPage();
      await page.goto(origin);
      await shows(page, "#status", "White to move");
      await act(page);
      assert.deepEqual(faults, []);
    } finally {
      await visitor.close();
    }
  });
}

/** Waits until an element has this text in it. */
export async function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  try {
    await page.locator(selector).filter({ hasText: text }).waitFor();
  } catch {
    const element = page.locator(selector);
    const found = (await element.isVisible())
      ? `has ${JSON.stringify(await element.textContent())}`
      : "is hidden";
    assert.fail(`${selector} should show ${text.toString()}, but ${found}`);
  }
}

export async function newGame(
  page: Page,
  rules: string,
  board = "flat",
  opponent = "person",
  start = "",
): Promise<void> {
  await page.click("#new");
  await page.selectOption("#rules", rules);
  await page.selectOption("#board", board);
  if (await page.isEnabled("#opponent")) await page.selectOption("#opponent", opponent);
  if (start) await page.fill("#start", start);
  await page.click("#begin");
}

export function square(page: Page, name: string): Locator {
  return page.locator(`section:not([hidden]) [data-square="${name}"]`);
}

export async function clickSquares(page: Page, names: string): Promise<void> {
  for (const name of names.split(" ")) await square(page, name).click();
}

export async function typeMoves(page: Page, moves: string): Promise<void> {
  for (const move of moves.split(" ")) {
    await page.fill("#typed", move);
    await page.press("#typed", "Enter");
    assert.equal(await page.textContent("#notice"), "", move);
  }
}

export async function moves(page: Page, list = "#moves"): Promise<string> {
  return (await page.locator(`${list} .ply`).allTextContents()).join(" ");
}

/** The squares that have a class, such as `target`. */
export async function marked(page: Page, mark: string): Promise<string> {
  const names = await page
    .locator(`section:not([hidden]) .square.${mark}`)
    .evaluateAll((all) => all.map((it) => it.dataset.square));
  return names.sort().join(" ");
}

/** Opens another tab of the same browser. */
export async function openTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await tab.locator("#loading").waitFor({ state: "detached" });
  return tab;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.locator("#loading").waitFor({ state: "detached" });
}

export async function shareLink(page: Page): Promise<string> {
  await page.click("#share");
  await shows(page, "#notice", /link/);
  return page.inputValue("#link");
}

/** The text of the file that an action downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}

export async function dropFile(page: Page, selector: string, name: string, bytes: Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return dropped;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Whether an element is on the screen, with nothing over it. */
export async function isInSight(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((element) => {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
  });
}

/** Saves a picture for a person to look at. */
export async function photograph(page: Page, name: string): Promise<void> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.screenshot({ path: `built/screenshots/${name}.png`, fullPage: true });
}

/** Waits until the score's view has shown all that it has asked its worker for. */
export async function settled(page: Page): Promise<void> {
  await page.locator('#score[aria-busy="false"]').waitFor();
}
