// A game with all that is needed to go on with it, as it is kept in storage or in a link.
// Users keep these, so every form that the page has written must still be read.

import { Game, variantInfo, type Color, type GameOptions } from "variant-chess";
import { catalogueOf } from "../variants/catalogues";
import { withFreeNames } from "../variants/descriptions";

export interface SavedGame {
  /** The game as JSON, in the form that the package saves. */
  game: string;
  /** The description of its variant and of that variant's parents. It is empty for a built-in variant. */
  descriptions: string;
  /** The day on which it began, as PGN writes it. */
  date: string;
  engine: { color: Color; level: number } | null;
}

const PREFIX = "#game=";

/** A short link could otherwise unpack to gigabytes. */
const MOST_BYTES = 2 << 20;

/** @throws If the text is not a saved game. Its moves are checked later, by `gameOf`. */
export function parseSavedGame(json: string): SavedGame {
  const { game, descriptions, date, engine } = Object(JSON.parse(json)) as Record<string, unknown>;
  if (typeof game !== "string" || typeof descriptions !== "string") throw new Error("it holds no game");
  const { color, level } = Object(engine) as Record<string, unknown>;
  const hasEngine = (color === "white" || color === "black") && typeof level === "number";
  const hasDate = typeof date === "string" && /^[\d?]{4}(\.[\d?]{2}){2}$/.test(date);
  return {
    ...(hasDate || descriptions === "" ? { game, descriptions } : upgraded(game, descriptions)),
    date: hasDate ? date : "????.??.??",
    engine: hasEngine ? { color, level } : null,
  };
}

/**
 * A game without a date is from the first release, which let a description take the name of a built-in rule set. The
 * package would open it under the built-in rules, so the description gets another name.
 */
function upgraded(game: string, descriptions: string): Pick<SavedGame, "game" | "descriptions"> {
  const { text, names } = withFreeNames(descriptions, isBuiltIn);
  const fields = Object(JSON.parse(game)) as Record<string, unknown>;
  const variant = String(fields.variant).replace(/(?<=\/).*/, (name) => names.get(name) ?? name);
  return { game: JSON.stringify({ ...fields, variant }), descriptions: text };
}

/** Whether a built-in rule set other than ordinary chess has this name. */
function isBuiltIn(name: string): boolean {
  try {
    return !/(^|\/)chess$/.test(variantInfo(name).name);
  } catch {
    return false;
  }
}

/** @throws If the game is damaged, or has an illegal move. */
export function gameOf({ game, descriptions }: SavedGame): Game {
  return Game.fromJSON(game, { catalogue: catalogueOf(descriptions) });
}

/** @throws If there is no such variant or start. */
export function newSavedGame(
  descriptions: string,
  variant: string,
  options: Pick<GameOptions, "start" | "clock">,
  engine: SavedGame["engine"],
): SavedGame {
  const game = JSON.stringify(new Game(variant, { ...options, catalogue: catalogueOf(descriptions) }));
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
  return { game, descriptions, date, engine };
}

/** The game is after the `#`, so no server sees it. */
export async function linkTo(saved: SavedGame): Promise<string> {
  const packed = new Blob([JSON.stringify(saved)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = Array.from(new Uint8Array(await new Response(packed).arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const text = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + text, location.href).href;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

/** @throws If the link is damaged. */
export async function fromLink(hash: string): Promise<SavedGame> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  // A message may have put its own punctuation after the link.
  const [text = ""] = hash.slice(PREFIX.length).split(/[^\w-]/, 1);
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    return parseSavedGame(
      await new Response(
        new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
      ).text(),
    );
  } catch {
    throw new Error(size > MOST_BYTES ? "it holds more than 2 MB" : "it is damaged, or has been cut short");
  }
}
