// The entry `variant-chess/encoding`. It is apart from the rest, because its tables are large.

import { decode as decodeLoaded, initSync } from "../built/decoder.js";
import packed from "../built/decoder_bg.wasm.gz";
import { badArgument } from "./errors.js";
import { unpack } from "./unpack.js";

initSync({ module: unpack(packed) });

export interface Decoded {
  text: string;
  /** The encoding that was named, recognised or guessed, such as `UTF-8` or `Shift_JIS`. */
  encoding: string;
  /** Whether it was guessed. Show a guess to the user, since a few names may be too little to go on. */
  isGuess: boolean;
  /** Whether some bytes are not valid in that encoding, and became U+FFFD. */
  hasReplaced: boolean;
}

/**
 * The text of a file, however it was saved.
 *
 * @param encoding That of whatever is not UTF-8. Without it, the encoding is guessed.
 * @throws {ChessError} If there is no such encoding.
 */
export function decode(bytes: Uint8Array | ArrayBuffer, encoding?: string): Decoded {
  if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer))
    throw badArgument("bytes", "they must be a Uint8Array or an ArrayBuffer");
  let found;
  try {
    found = decodeLoaded(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), encoding);
    return {
      text: found.text,
      encoding: found.encoding,
      isGuess: found.is_guess,
      hasReplaced: found.has_replaced,
    };
  } catch (error) {
    throw badArgument("encoding", error instanceof Error ? error.message : String(error));
  } finally {
    found?.free();
  }
}
