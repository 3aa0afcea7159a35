// Loads the page. The rules are large and need WebAssembly, so this waits for them and says if they fail.

import { byId } from "./dom";
import { messageOf } from "./words";

try {
  (await import("./app")).start();
  byId("loading", HTMLElement).remove();
} catch (error) {
  byId("loading", HTMLElement).textContent = `The page could not start: ${messageOf(error)}`;
}
