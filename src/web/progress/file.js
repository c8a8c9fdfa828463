// All of a reader's work as one file. Saved files must open for ever, so a change of meaning needs
// a new version, and a way to read this one.
//
//   {"format": "decision-boundaries work", "v": 2, "name": "…", "id": "…", "saved": "<ISO time>",
//    "work": {"<task>": {"solved": true, "code": null, "discarded": null, "spare": [],
//                        "answers": [], "reviews": []}}}
//
// `id` is an email or a student number. A file may lack it. Version 1 has no `reviews`.

import { make } from "../make.js";
import { isReview, wasRight } from "./work.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {{ name: string, id: string, saved: string, work: Map<string, Work> }} Saved */

const FORMAT = "decision-boundaries work";
const MAX_MEGABYTES = 10; // more than a browser will store, so any saved file is within it

/** @param {string} name @param {string} id @param {Map<string, Work>} work */
export function write(name, id, work) {
  const saved = new Date().toISOString();
  return JSON.stringify(
    { format: FORMAT, v: 2, name, id, saved, work: Object.fromEntries(work) },
    null,
    1,
  );
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isTable = (value) => value instanceof Object && !Array.isArray(value);
/** @param {any} work */
const isWork = (work) =>
  typeof work?.solved === "boolean" &&
  [work.code, work.discarded].every((code) => code === null || isText(code)) &&
  [work.spare, work.answers].every((list) => Array.isArray(list) && list.every(isText)) &&
  Array.isArray(work.reviews) &&
  work.reviews.every(isReview);

/** What a file holds, or an Error that says what is wrong with it.
 * @param {File} file @returns {Promise<Saved>} */
export async function read(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  const text = await file.text();
  const foreign = new Error("it is not a file of work from this course");
  const damaged = new Error("it is damaged or cut short");
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    throw text.includes(FORMAT) ? damaged : foreign;
  }
  if (found?.format !== FORMAT) throw foreign;
  const { v, name, id = "", saved, work } = found;
  if (v > 2) throw new Error("it comes from a newer version of the course");
  const whole =
    [1, 2].includes(v) && [name, id, saved].every(isText) && !Number.isNaN(Date.parse(saved));
  if (!(whole && isTable(work))) throw damaged;
  const tasks = new Map(Object.entries(work).map(([task, own]) => [task, { reviews: [], ...own }]));
  if (![...tasks.values()].every(isWork)) throw damaged;
  for (const task of tasks.values()) task.solved ||= wasRight(task.reviews);
  return { name, id, saved, work: tasks };
}

/** @param {File} file @param {unknown} error */
export const refusal = (file, error) =>
  `“${file.name}” was not opened: ${/** @type {Error} */ (error).message}.`;

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
}

/** Call back with the files whenever some are chosen, even the same ones again.
 * @param {HTMLInputElement} input @param {(files: File[]) => void} chosen */
export function onFiles(input, chosen) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) chosen(files);
  });
}
