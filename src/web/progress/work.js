// The reader's code, answers and solved marks. What is stored must open for ever: a change needs a
// new version, and a way to read the earlier ones.
//
// Format 2 has several keys for each task, so that saving code in one tab cannot undo a mark that
// another tab has just earned. <site> is the course's path, such as /course/.
//
//   decision-boundaries:<site>:code:<name>     {"v": 2, "code": "…", "discarded": "…"}
//   decision-boundaries:<site>:solved:<name>   {"v": 2, "at": <milliseconds, in newer marks>}
//   decision-boundaries:<site>:spare:<name>    {"v": 2, "list": ["…"]}
//   decision-boundaries:<site>:answers:<name>  {"v": 2, "list": ["…"]}
//   decision-boundaries:<site>:reviews:<name>  {"v": 2, "list": [[<milliseconds>, 1]]}
//
// `code` is null for the starter. `discarded` is what Reset replaced, or null. `spare` is other code
// that a saved file brought. `answers` are a quiz's, with the latest last. `reviews` are the times
// at which the review page asked it, in order, each with 1 if the answer was right and 0 if not.
//
// Format 1 names no site, so it may belong to any copy of the course on this host. Each copy
// reads it until it has code of its own, and none changes it unless the reader clears their work.
//
//   decision-boundaries:<name>                 {"v": 1, "code": "…", "solved": false}

import { siteKey, stored } from "../stored.js";

/** @typedef {{ code: string | null, discarded: string | null }} Code */
/** @typedef {Code & { solved: boolean, spare: string[], answers: string[], reviews: number[][] }} Work */

export const OLD = "decision-boundaries:";

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : null);
/** @param {any} value @returns {string[]} */
const texts = (value) => (Array.isArray(value?.list) ? value.list.map(String) : []);

/** @param {any} review */
export const isReview = (review) =>
  Array.isArray(review) && Number.isFinite(review[0]) && [0, 1].includes(review[1]);

/** A right answer in the review solves its question. @param {number[][]} reviews */
export const wasRight = (reviews) => reviews.some(([, right]) => right);

/** @param {string} name @returns {Work} */
export function load(name) {
  const keys = ["code", "solved", "spare", "answers", "reviews"].map((kind) =>
    siteKey(`${kind}:${name}`),
  );
  const [own, mark, spare, answers, reviews, old] = [...keys, OLD + name].map((key) =>
    stored.get("localStorage", key),
  );
  const { code, discarded } = own ?? old ?? {};
  const reviewed = Array.isArray(reviews?.list) ? reviews.list.filter(isReview) : [];
  return {
    code: text(code),
    discarded: text(discarded),
    solved: !!mark || old?.solved === true || wasRight(reviewed),
    spare: texts(spare),
    answers: texts(answers),
    reviews: reviewed,
  };
}

// Each of these says whether it could store what it was given.

/** @param {string} name @param {Code} work */
export const save = (name, { code, discarded }) =>
  stored.set("localStorage", siteKey(`code:${name}`), { v: 2, code, discarded });

/** @param {"spare" | "answers" | "reviews"} kind @param {string} name @param {unknown[]} list */
export const saveList = (kind, name, list) =>
  stored.set("localStorage", siteKey(`${kind}:${name}`), { v: 2, list });

/** @param {string} name @param {boolean} right */
export const saveReview = (name, right) =>
  saveList("reviews", name, [...load(name).reviews, [Date.now(), Number(right)]]);

/** @param {string} name */
export function saveSolved(name) {
  const saved = stored.set("localStorage", siteKey(`solved:${name}`), { v: 2, at: Date.now() });
  dispatchEvent(new Event("solved"));
  return saved;
}

/** Call back whenever another tab may have changed what is stored. @param {() => void} changed */
export function watch(changed) {
  addEventListener("storage", changed);
  addEventListener("pageshow", (event) => event.persisted && changed()); // after Back
}
