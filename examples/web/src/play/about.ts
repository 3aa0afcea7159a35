// Tells the players about the variant that they are playing.

import type { BoardInfo } from "variant-chess";
import { byId } from "../dom";
import { aboutOf, titleOf } from "../variants/notes";
import type { GameView } from "./game_view";

function noteOn({ shape, files, squares }: BoardInfo): string {
  const seam = `The a- and ${squares.at(-1)?.name.charAt(0) ?? ""}-files touch`;
  if (shape === "sphere") return `${seam}, and a line over a pole comes back ${files / 2} files away.`;
  return shape === "cylinder" ? `${seam}.` : "";
}

/** `description` is empty for a built-in variant. */
export function showVariant({ rules, sight, facts }: GameView, description: string): void {
  const { board } = sight.scene;
  const where = {
    flat: board.family === "chess" ? " on the flat board" : "",
    hexagon: "",
    cylinder: " on the cylinder",
    sphere: " on the sphere",
  };
  byId("variant", HTMLElement).textContent = titleOf(rules) + where[board.shape];
  const note = rules === "chess" || description ? "" : aboutOf(rules);
  byId("about", HTMLElement).textContent = [note, noteOn(board), ...facts].filter(Boolean).join(" ");
  byId("description", HTMLElement).hidden = description === "";
  byId("description-text", HTMLElement).textContent = description;
}
