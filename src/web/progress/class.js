// A class's files as a table, as each student's answers and code, and as CSV. It stores nothing.

import { make } from "../make.js";
import { download, onFiles, read, refusal } from "./file.js";
import { roll } from "./roll.js";
import { lessons, needed } from "./tasks.js";

/** @typedef {import("./roll.js").Student} Student */
/** @typedef {import("./tasks.js").Task} Task */

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const course = await lessons();
const tasks = course.flatMap((lesson) => needed(lesson.tasks));
/** @type {Map<string, import("./roll.js").Handed>} By what each holds, so that a copy counts once. */
const handed = new Map();
/** @type {Student[]} */
let students = [];

/** @param {Student} student @param {Task[]} some */
const done = ({ work }, some) => needed(some).filter(({ name }) => work.get(name)?.solved).length;
/** @param {Student} student */
function called(student) {
  const { name, id, files } = student;
  const hasNamesake = students.some((other) => other !== student && other.name === name);
  return name && !hasNamesake ? name : `${name || "No name"} (${id || files[0]})`;
}
const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
/** In the teacher's own time, as 2027-01-02 09:30, which Swedish writes and spreadsheets read.
 * @param {Student} student */
const when = ({ saved }) =>
  new Date(saved).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });

/** The lessons that anyone has worked on. */
const begun = () =>
  course.filter((lesson) => students.some((s) => lesson.tasks.some((t) => s.work.has(t.name))));

function table() {
  const shown = begun();
  const titles = shown.map((lesson) => `${lesson.title} (of ${needed(lesson.tasks).length})`);
  const headings = [
    "Student",
    `Done (of ${tasks.length})`,
    ...titles,
    "Email or ID",
    `Saved (${ZONE})`,
  ];
  const rows = students.map((student) => {
    const counts = [tasks, ...shown.map((lesson) => lesson.tasks)].map((t) => done(student, t));
    const cells = [...counts, student.id, when(student)].map((cell) =>
      make("td", {}, String(cell)),
    );
    const name = make("th", { scope: "row" }, called(student), make("small", {}, student.note));
    return make("tr", {}, name, ...cells);
  });
  const top = make("tr", {}, ...headings.map((words) => make("th", { scope: "col" }, words)));
  const whole = make(
    "table",
    { className: "roll" },
    make("thead", {}, top),
    make("tbody", {}, ...rows),
  );
  return make("div", { tabIndex: 0, role: "group", ariaLabel: "The class" }, whole);
}

/** @param {Student} student */
function details(student) {
  const labels = new Map(
    course.flatMap((lesson) => lesson.tasks.map((t) => [t.name, `${lesson.title}: ${t.label}`])),
  );
  const parts = [...new Set([...labels.keys(), ...student.work.keys()])].flatMap((name) => {
    const work = student.work.get(name);
    if (!work) return [];
    const verdict = work.solved ? "solved" : "not solved";
    const heading = labels.has(name) ? `${labels.get(name)}, ${verdict}` : `Their edit of ${name}`;
    const tried = work.answers.map((answer) => `“${answer}”`).join(", ");
    const rights = work.reviews.filter(([, right]) => right).length;
    const reviewed = work.reviews.length
      ? `. In review: ${rights} of ${work.reviews.length} right`
      : "";
    const code = work.code ?? work.discarded;
    /** @param {string} text */
    const listing = (text) => make("pre", {}, make("code", { tabIndex: 0 }, text));
    return [
      make("p", {}, make("strong", {}, heading), tried && `. Tried: ${tried}`, reviewed),
      ...(code === null ? [] : [listing(code)]),
      ...work.spare.flatMap((text) => [make("p", {}, "Another version:"), listing(text)]),
    ];
  });
  const summary = make("summary", {}, called(student));
  return make("details", {}, summary, ...(parts.length ? parts : [make("p", {}, "No work.")]));
}

/** A spreadsheet runs a cell that starts with = + - or @, and some start a new cell at any
 * separator. An apostrophe makes it text. @param {string | number} cell */
const quoted = (cell) =>
  `"${String(cell)
    .replace(/(^|[,;\t\r\n])(?=[\s"]*[-=+@－＝＋＠])/g, "$1'")
    .replaceAll('"', '""')}"`;

function csv() {
  const each = course.flatMap((lesson) => lesson.tasks.map((t) => `${lesson.title}: ${t.label}`));
  const headings = [
    "Student",
    "Email or ID",
    "File",
    `Saved (${ZONE})`,
    "Done",
    "Of",
    ...course.map(({ title }) => title),
    ...each,
    "Note",
  ];
  const rows = students.map((student) => [
    ...[student.name, student.id, student.files.join(" + "), when(student)].map(quoted),
    done(student, tasks),
    tasks.length,
    ...course.map((lesson) => done(student, lesson.tasks)),
    ...course.flatMap((l) => l.tasks.map(({ name }) => Number(!!student.work.get(name)?.solved))),
    quoted(student.note),
  ]);
  // Without the byte order mark, Excel misreads accents.
  return `\ufeff${[headings.map(quoted), ...rows].join("\r\n")}\r\n`;
}

onFiles(part("class-files"), async (files) => {
  const refused = [];
  for (const file of files) {
    try {
      const own = await read(file);
      handed.set(JSON.stringify({ ...own, work: [...own.work] }), { ...own, file: file.name });
    } catch (error) {
      refused.push(make("p", {}, refusal(file, error)));
    }
  }
  students = roll([...handed.values()]);
  part("refused").replaceChildren(...refused);
  part("csv").hidden = !students.length;
  part("class").replaceChildren(...(students.length ? [table(), ...students.map(details)] : []));
});
part("csv").addEventListener("click", () => download("class.csv", csv(), "text/csv"));
