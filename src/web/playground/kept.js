// The file that was last drawn, and the choices made about it, for as long as the tab lasts.

import { siteKey, stored } from "../stored.js";

/** @typedef {import("../table/read.js").Choices} Choices */

const KEY = siteKey("playground:file");

/** @param {BlobPart} content @param {GenericTransformStream} stream */
const through = async (content, stream) =>
  new Uint8Array(
    await new Response(new Blob([content]).stream().pipeThrough(stream)).arrayBuffer(),
  );

/** If there is no room for it, no earlier file stays in its place.
 * @param {Uint8Array | string} file @param {Choices} choices */
export async function keep(file, choices) {
  const small = await through(/** @type {BlobPart} */ (file), new CompressionStream("gzip"));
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
