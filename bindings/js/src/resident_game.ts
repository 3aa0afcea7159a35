// The WebAssembly keeps only the newest games. An older one is saved as it makes way, and loaded when it is used again.

import { Catalogue } from "./catalogue.js";
import * as native from "./native.js";

/** As many as `wasm/src/game.rs` keeps. */
const CAPACITY = 256;

/** By their numbers, round and round. */
const RESIDENTS = new Array<ResidentGame | undefined>(CAPACITY);

export class ResidentGame {
  private id = -1;
  private saved: string | null = null;
  private ownLanguage: string | undefined;

  /** `make` makes the game in the WebAssembly, and returns its number. */
  constructor(
    make: () => number,
    readonly catalogue: Catalogue | undefined,
    readonly isChess960: boolean,
  ) {
    this.moveIn(make());
  }

  get language(): string | undefined {
    return this.ownLanguage;
  }

  set language(language: string | undefined) {
    native.game_set_language(this.kept(), language);
    this.ownLanguage = language;
  }

  /** Its number in the WebAssembly. */
  kept(): number {
    if (this.saved !== null) {
      this.moveIn(native.game_load(Catalogue.idOf(this.catalogue), this.saved, this.isChess960));
      native.game_set_language(this.id, this.ownLanguage);
    }
    return this.id;
  }

  private moveIn(id: number): void {
    const leaving = RESIDENTS[id % CAPACITY];
    // The WebAssembly has a few spare places, so the game that leaves is still there.
    if (leaving) leaving.saved = native.game_save(leaving.id);
    RESIDENTS[id % CAPACITY] = this;
    [this.id, this.saved] = [id, null];
  }
}
