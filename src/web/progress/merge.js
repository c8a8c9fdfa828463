// Everything that this browser holds, adding a file's work to it, and taking that back.

import { siteKey, stored } from "../stored.js";
import { load, OLD, save, saveList, saveSolved } from "./work.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {{ name: string, before: (string | null)[], after: (string | null)[] }} Change */
/** `reader` is the name and the ID from before. @typedef {{ file: string, reader: string[], changes: Change[] }} Opening */

const KINDS = ["code", "solved", "spare", "answers", "reviews"];
const MAX_OPENINGS = 5;

/** @param {string} key */
const isOwn = (key) => key.startsWith(siteKey(""));
/** @param {string} key */
const isOld = (key) => key.startsWith(OLD) && key[OLD.length] !== "/";

/** The work under every name, even one that the course no longer has. */
export function everything() {
  const names = stored.keys().flatMap((key) => {
    if (isOwn(key)) return key.slice(siteKey("").length).match(/^\w+:(.+)/s)?.[1] ?? [];
    return isOld(key) ? key.slice(OLD.length) : [];
  });
  return new Map(names.sort().map((name) => [name, load(name)]));
}

/** Remove the work. The saved course is not the reader's work, so its setting stays. */
export function forget() {
  const work = stored.keys().filter((key) => isOwn(key) || isOld(key));
  for (const key of work) if (key !== siteKey("offline-python")) localStorage.removeItem(key);
}

/** Both, with nothing dropped. The editor keeps its code, unless only the other was solved.
 * @param {Work} own @param {Work} other @returns {Work} */
export function merged(own, other) {
  const [first, second] = other.solved && !own.solved ? [other, own] : [own, other];
  const code = first.code ?? second.code;
  const discarded = first.discarded ?? second.discarded;
  const versions = [second.code, second.discarded, ...first.spare, ...second.spare];
  const spare = versions.filter((v) => v !== null).filter((v) => v !== code && v !== discarded);
  const earlier = second.answers.filter((answer) => !first.answers.includes(answer));
  const answers = [...earlier, ...first.answers];
  const distinct = new Map(
    [...own.reviews, ...other.reviews].map((review) => [`${review}`, review]),
  );
  const reviews = [...distinct.values()].sort((a, b) => a[0] - b[0]);
  return { code, discarded, solved: first.solved, spare: [...new Set(spare)], answers, reviews };
}

/** The stored text of each of a task's keys. @param {string} name */
const texts = (name) => KINDS.map((kind) => localStorage.getItem(siteKey(`${kind}:${name}`)));

/** @param {string} name @param {(string | null)[]} values As `texts` gave them. */
function putBack(name, values) {
  for (const [i, value] of values.entries()) {
    const key = siteKey(`${KINDS[i]}:${name}`);
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
}

/** The openings that can be undone, with the latest last. @returns {Opening[]} */
export const openings = () => stored.get("localStorage", siteKey("opened")) ?? [];

/** Store it all, or else throw an Error and store none.
 * @param {Map<string, Work>} incoming @param {string} file @param {string[]} reader */
export function merge(incoming, file, reader) {
  /** @type {Opening["changes"]} */
  const changes = [];
  let fits = true;
  for (const [name, other] of incoming) {
    const [own, before] = [load(name), texts(name)];
    const work = merged(own, other);
    fits &&=
      ((work.code ?? work.discarded) === null || save(name, work)) &&
      (!work.spare.length || saveList("spare", name, work.spare)) &&
      (!work.answers.length || saveList("answers", name, work.answers)) &&
      (!work.reviews.length || saveList("reviews", name, work.reviews)) &&
      (!work.solved || own.solved || saveSolved(name));
    const after = texts(name);
    if (after.some((text, i) => text !== before[i])) changes.push({ name, before, after });
  }
  const all = [...openings(), { file, reader, changes }].slice(-MAX_OPENINGS);
  if (fits && (!changes.length || stored.set("localStorage", siteKey("opened"), all))) return;
  for (const { name, before } of changes) putBack(name, before);
  throw new Error("this browser has no room to store it");
}

/** Take back the latest opening, except in the tasks that have been worked on since. */
export function undo() {
  const earlier = openings();
  const { file, reader, changes } = /** @type {Opening} */ (earlier.pop());
  const since = changes.filter(({ name, after }) =>
    texts(name).some((t, i) => t !== (after[i] ?? null)),
  );
  for (const change of changes) if (!since.includes(change)) putBack(change.name, change.before);
  stored.set("localStorage", siteKey("opened"), earlier);
  return { file, reader, kept: since.map(({ name }) => name) };
}
