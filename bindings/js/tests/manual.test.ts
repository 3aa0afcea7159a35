// Runs the examples of the manual. Each `value; // => expected` is an assertion.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { examples } from "./support.js";

const CLAIM = /^(.*); \/\/ => (.*)$/gm;

for (const page of ["docs/javascript.md", "bindings/js/README.md", "README.md"]) {
  for (const [index, code] of examples(page, "js").entries()) {
    void test(`example ${index + 1} of ${page}`, () => {
      const file = resolve("built/example.js");
      const checks = code.replace(CLAIM, "assert.deepEqual($1, $2); console.log('held');");
      writeFileSync(file, `import assert from "node:assert/strict";\n${checks}`);
      const output = execFileSync(process.execPath, [file], { cwd: "../..", encoding: "utf8" });
      assert.ok(output.split("held").length > (code.match(CLAIM)?.length ?? Infinity));
    });
  }
}
