// The crates, as WebAssembly. Every rule comes through here.

import * as rules from "../built/rules.js";
import packed from "../built/rules_bg.wasm.gz";
import { unpack } from "./unpack.js";

rules.initSync({ module: unpack(packed) });

export * from "../built/rules.js";
