// The crates, as WebAssembly. Every rule comes through here.

import init from "../built/wasm/rules.js";
import url from "../built/wasm/rules_bg.wasm";

export * from "../built/wasm/rules.js";

export type Color = "white" | "black";

/** Nothing else here may be called until this is done. */
export async function loadRules(): Promise<void> {
  await init({ module_or_path: new URL(url as unknown as string, import.meta.url) });
}
