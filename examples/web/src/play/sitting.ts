// A game with all that is needed to go on with it, in storage or in a link.

import type { Color } from "../rules";

export interface Sitting {
  /** The game's serde form. */
  game: string;
  /** The text that its variant may be described in. */
  descriptions: string;
  engine: { color: Color; level: number } | null;
}

const PREFIX = "#game=";

/** A short link could otherwise unpack to gigabytes. */
const MOST_BYTES = 2 << 20;

/** @throws If the text is no sitting. Whether the game is sound is for the rules to say. */
export function parseSitting(json: string): Sitting {
  const { game, descriptions, engine } = Object(JSON.parse(json)) as Record<string, unknown>;
  if (typeof game !== "string" || typeof descriptions !== "string") throw new Error("it holds no game");
  const { color, level } = Object(engine) as Record<string, unknown>;
  const hasEngine = (color === "white" || color === "black") && typeof level === "number";
  return { game, descriptions, engine: hasEngine ? { color, level } : null };
}

/** The game is after the `#`, so no server sees it. */
export async function linkTo(sitting: Sitting): Promise<string> {
  const packed = new Blob([JSON.stringify(sitting)]).stream().pipeThrough(new CompressionStream("deflate"));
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
export async function fromLink(hash: string): Promise<Sitting> {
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
    return parseSitting(
      await new Response(
        new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
      ).text(),
    );
  } catch {
    throw new Error(size > MOST_BYTES ? "it holds more than 2 MB" : "it is damaged, or has been cut short");
  }
}
