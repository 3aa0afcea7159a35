// A user's page. The test adds board.ts, which is the manual's example.

import "@lichess-org/chessground/assets/chessground.base.css";
import { Game } from "variant-chess";
import { showBoard } from "./board.js";

const game = new Game("chess", { fen: "4k3/P7/8/8/8/8/8/4K3 w - - 0 1" });
Object.assign(window, { game });
showBoard(document.getElementById("board")!, game);

new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
  document.getElementById("worker")!.textContent = data;
};
