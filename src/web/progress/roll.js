// Who is in a class, from the files that were handed in. No file's work is ever left out.

import { merged } from "./merge.js";

/** @typedef {import("./file.js").Saved & { file: string }} Handed */
/** `saved` is the time of the latest file. `note` is what a teacher should look into.
 * @typedef {import("./file.js").Saved & { files: string[], note: string }} Student */

/** A name, whatever its capitals, its accents and the order of its words. @param {string} name */
const plain = (name) =>
  (
    name
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .match(/[\p{L}\p{M}\d]+/gu) ?? [name]
  )
    .sort()
    .join(" ");

/** @param {{ name: string }} a @param {{ name: string }} b */
const sameName = (a, b) => a.name !== "" && plain(a.name) === plain(b.name);
/** @param {{ id: string }} a @param {{ id: string }} b */
const sameId = (a, b) => a.id !== "" && a.id.toLowerCase() === b.id.toLowerCase();

/** Files add up only if both their name and their ID agree. @param {Handed[]} handed */
export function roll(handed) {
  /** @type {Student[]} */
  const students = [];
  for (const one of handed.toSorted((a, b) => Date.parse(b.saved) - Date.parse(a.saved))) {
    const known = students.find((other) => sameName(one, other) && sameId(one, other));
    /** @type {Student} */
    const student = known ?? { ...one, work: new Map(), files: [], note: "" };
    if (!known) students.push(student);
    student.files.push(one.file);
    for (const [task, work] of one.work)
      student.work.set(task, merged(student.work.get(task) ?? work, work));
  }
  for (const student of students) {
    const others = students.filter((other) => other !== student);
    const sharing = others.filter((other) => sameId(student, other));
    student.note = [
      student.files.length > 1 && `${student.files.length} files, added up.`,
      sharing.length && `The same ID as ${sharing.map((o) => o.name || "no name").join(", ")}.`,
      others.some((other) => sameName(student, other)) &&
        "Another row has this name, and no ID shows that they are one student.",
    ]
      .filter(Boolean)
      .join(" ");
  }
  return students.sort((a, b) => a.name.localeCompare(b.name));
}
