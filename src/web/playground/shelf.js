// The whole tables that this tab has opened. One is too large to copy at every change, so a
// picture only names it.

import { siteKey, stored } from "../stored.js";

/** @typedef {import("./address.js").Whole} Whole */

const KEY = siteKey("playground:shelf");
const MAX_CELLS = 400_000; // that outlast a reload. A tab stores about five million characters.

/** @type {Map<string, Whole>} */
const tables = new Map(stored.get("sessionStorage", KEY) ?? []);

/** @param {string} name */
export const tableCalled = (name) => tables.get(name);

/** @param {Whole} whole */
export function nameOf(whole) {
  for (const [name, each] of tables) if (each === whole) return name;
  const name = String(Math.random());
  tables.set(name, whole);
  let room = MAX_CELLS;
  const latest = [...tables].reverse().filter(([, { rows }]) => {
    const fits = rows.length * rows[0].length <= room;
    if (fits) room -= rows.length * rows[0].length;
    return fits;
  });
  stored.set("sessionStorage", KEY, latest.reverse());
  return name;
}
