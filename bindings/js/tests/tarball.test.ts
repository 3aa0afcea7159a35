// The tarball that `npm pack` made, in a project outside the repository.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview, type PreviewServer, type ViteDevServer } from "vite";
import { examples } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "variant-chess-"));
const local = { host: "127.0.0.1", port: 0 };

function run(program: string, ...parameters: string[]): string {
  return execFileSync(program, parameters, { cwd: root, encoding: "utf8" });
}

before(() => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
  cpSync("tests/project", root, { recursive: true });
  writeFileSync(join(root, "board.ts"), examples("docs/javascript.md", "ts").join("\n"));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--loglevel=error",
    "--no-audit",
    resolve(`variant-chess-${version}.tgz`),
    "@lichess-org/chessground@10.4.1",
  );
});

after(() => rmSync(root, { recursive: true }));

void test("Node.js imports it", () => {
  const script =
    'import { Game } from "variant-chess"; console.log(new Game("xiangqi").legalMoves().length + "")';
  assert.equal(run(process.execPath, "--input-type=module", "--eval", script), "44\n");
});

void test("its types fit chessground's", () => {
  const options = "--noEmit --strict --target es2022 --module nodenext board.ts worker.ts";
  assert.equal(run(resolve("node_modules/.bin/tsc"), ...options.split(" ")), "");
});

async function promoteOn(server: ViteDevServer | PreviewServer): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.getByText("30 moves").waitFor({ timeout: 120_000 });
    for (const y of [75, 25]) await page.click("#board", { position: { x: 25, y } });
    await page.waitForFunction('game.moves.join() === "a7a8q"');
  } finally {
    await browser.close();
    await server.close();
  }
}

void test("a page and its worker run under Vite's server", async () => {
  await promoteOn(await (await createServer({ root, logLevel: "error", server: local })).listen());
});

void test("a page and its worker run as Vite builds them", async () => {
  await build({ root, logLevel: "error" });
  await promoteOn(await preview({ root, logLevel: "error", preview: local }));
});
