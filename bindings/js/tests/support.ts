import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A file of the repository. The tests run in the package's folder. */
export function read(path: string): string {
  return readFileSync(`../../${path}`, "utf8");
}

/** The blocks of code in one language that a page of the manual has. */
export function examples(path: string, language: string): string[] {
  const blocks = [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))];
  assert.ok(blocks.length > 0, path);
  return blocks.map(([, code = ""]) => code);
}

/** Picks from a list, in the same way on every run. */
export function dice(seed: number): <T>(items: T[]) => T | undefined {
  let state = seed;
  return (items) => items[(state = (state * 48271) % 0x7fffffff) % items.length];
}
