// The file that was last drawn, and the choices made about it, for as long as the tab lasts.

import { siteKey, stored } from "../stored.js";

/** @typedef {import("../table/read.js").Choices} Choices */

const KEY = siteKey("playground:file");

let latest = 0; // of the calls to `keep`, as a small file can overtake a large one
const PIECE = 100_000; // bytes

/** A piece at a time, so that the page answers in between.
 * @param {BlobPart} content @param {GenericTransformStream} stream */
async function through(content, stream) {
  let rest = new Blob([content]);
  const pieces = new ReadableStream({
    async pull(out) {
      if (!rest.size) return out.close();
      out.enqueue(await rest.slice(0, PIECE).arrayBuffer());
      rest = rest.slice(PIECE);
    },
  });
  return new Uint8Array(await new Response(pieces.pipeThrough(stream)).arrayBuffer());
}

/** If there is no room for it, no earlier file stays in its place.
 * @param {Uint8Array | string} file @param {Choices} choices */
export async function keep(file, choices) {
  const turn = ++latest;
  const small = await through(/** @type {BlobPart} */ (file), new CompressionStream("gzip"));
  if (turn !== latest) return;
  const bytes = Array.from(small, (byte) => String.fromCharCode(byte)).join("");
  if (!stored.set("sessionStorage", KEY, { bytes, isText: typeof file === "string", choices }))
    stored.set("sessionStorage", KEY, null);
}

/** @returns {Promise<{ file: Uint8Array | string, choices: Choices }>} */
export async function kept() {
  const { bytes, isText, choices } = stored.get("sessionStorage", KEY) ?? {};
  if (!bytes) return { file: "", choices: {} };
  const small = Uint8Array.from(bytes, (/** @type {string} */ letter) => letter.charCodeAt(0));
  const file = await through(small, new DecompressionStream("gzip"));
  return { file: isText ? new TextDecoder().decode(file) : file, choices };
}
