// The WebAssembly is inside the JavaScript, so that nothing is fetched or awaited, and no bundler needs a setting.
// It is compressed before it becomes base64, which a server's own compression would handle badly.

import { gunzipSync } from "fflate";

export function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return gunzipSync(bytes);
}
