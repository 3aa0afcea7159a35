export { Catalogue, languages, variantInfo, variants } from "./catalogue.js";
export {
  AmbiguousMoveError,
  ChessError,
  DescriptionError,
  FenError,
  GameError,
  IllegalMoveError,
  InvalidMoveError,
  MoveError,
  RecordError,
  VariantError,
} from "./errors.js";
export { Game, type GameOptions, type LoadOptions } from "./game.js";
export { Position, type PositionOptions } from "./position.js";
export { readGames, readGameStream, type ReadOptions } from "./reading.js";
export { GameRecord } from "./record.js";
export type * from "./scene.js";
export { GameNode, GameTree } from "./tree.js";
export type * from "./types.js";
