import { Game } from "variant-chess";

const game = new Game("shogi");
game.play("g3g4");
postMessage(`${game.legalMoves().length} moves`);
