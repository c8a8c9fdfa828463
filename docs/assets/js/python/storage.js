// The reader's code and solved marks. Each editor has a key of its own, so that two tabs never
// overwrite each other's. What is stored must open for ever: a change needs a new version, and a
// migration from this one.
//
//   decision-boundaries:<name>  →  {"v": 1, "code": "…" or null for the starter, "solved": false}

/** @typedef {{ code: string | null, solved: boolean }} Work */

/** @param {string} name */
const key = (name) => `decision-boundaries:${name}`;

/** @param {string} name @returns {Work | null} */
export function load(name) {
  try {
    const { v, code, solved } = JSON.parse(localStorage.getItem(key(name)) ?? "{}");
    return v === 1
      ? { code: typeof code === "string" ? code : null, solved: solved === true }
      : null;
  } catch {
    return null; // storage is blocked, or the entry is damaged
  }
}

/** Whether the work could be stored. @param {string} name @param {Work} work */
export function save(name, work) {
  try {
    localStorage.setItem(key(name), JSON.stringify({ v: 1, ...work }));
    return true;
  } catch {
    return false;
  }
}
