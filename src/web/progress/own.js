// The progress page: what the reader has done, and their work to and from a file.

import { make } from "../make.js";
import { SITE } from "../site.js";
import { siteKey, stored } from "../stored.js";
import { download, onFiles, read, refusal, write } from "./file.js";
import { everything, forget, merge, openings, undo } from "./merge.js";
import { lessons, needed } from "./tasks.js";
import { load, watch } from "./work.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const FIELDS = ["reader", "reader-id"]; // each a box's id, and its key in storage
const said = part("said");
const course = await lessons();

/** @param {import("./tasks.js").Lesson} lesson @param {import("./tasks.js").Task} task */
const address = (lesson, task) => new URL(`${lesson.url}#${task.anchor}`, SITE).href;
/** @param {import("./tasks.js").Task} task */
const isDone = (task) => load(task.name).solved;

/** @param {import("./tasks.js").Lesson} lesson */
function row(lesson) {
  const done = needed(lesson.tasks).filter(isDone).length;
  const links = lesson.tasks.map((task) => {
    const className = isDone(task) ? "finished" : "";
    return make(
      "a",
      { href: address(lesson, task), className },
      task.label,
      task.optional ? " (extra)" : "",
    );
  });
  return make(
    "li",
    {},
    make("a", { href: new URL(lesson.url, SITE) }, lesson.title),
    make("span", {}, `${done} of ${needed(lesson.tasks).length}`),
    make("div", {}, ...links),
  );
}

function show() {
  const tasks = course.flatMap((lesson) => needed(lesson.tasks).map((task) => ({ lesson, task })));
  const done = tasks.filter(({ task }) => isDone(task));
  // Go on in the furthest lesson that has been begun, and only then back to anything skipped.
  const from = tasks.findIndex(({ lesson }) => lesson === done.at(-1)?.lesson);
  const next = [...tasks.slice(Math.max(from, 0)), ...tasks].find(({ task }) => !isDone(task));
  part("so-far").replaceChildren(`You have done ${done.length} of ${tasks.length}. `);
  if (next) {
    const { lesson, task } = next;
    const begun = lesson.tasks.some(isDone);
    const href = begun ? address(lesson, task) : new URL(lesson.url, SITE);
    const words = begun ? `${lesson.title}, ${task.label.toLowerCase()}` : lesson.title;
    part("so-far").append(done.length ? "Go on with " : "Start with ", make("a", { href }, words));
  }
  part("lessons").replaceChildren(...course.map(row));

  const waiting = [...everything()].filter(([, work]) => work.spare.length);
  part("waiting").replaceChildren(...waiting.map(([name]) => make("li", {}, linkTo(name))));
  part("other-code").hidden = !waiting.length;
  const latest = openings().at(-1);
  part("undo").hidden = !latest;
  if (latest) part("undo").textContent = `Undo opening “${latest.file}”`;
  for (const key of FIELDS)
    if (part(key) !== document.activeElement)
      part(key).value = stored.get("localStorage", siteKey(key)) ?? "";
}

/** Where the work of this name was done. @param {string} name */
function linkTo(name) {
  for (const lesson of course) {
    const task = lesson.tasks.find((each) => each.name === name);
    if (task) return make("a", { href: address(lesson, task) }, `${lesson.title}, ${task.label}`);
  }
  const lesson = course.find(({ url }) => url.endsWith(`/${name.split("/")[0]}/`));
  return lesson ? make("a", { href: new URL(lesson.url, SITE) }, `${lesson.title}, ${name}`) : name;
}

const who = () => FIELDS.map((key) => part(key).value.trim());

/** @param {string[]} values The name and the ID. */
function rename(values) {
  for (const [i, key] of FIELDS.entries()) stored.set("localStorage", siteKey(key), values[i]);
}

/** @param {string} message @param {boolean} good */
function say(message, good) {
  said.textContent = message;
  said.classList.toggle("right", good);
}

for (const key of FIELDS)
  part(key).addEventListener("input", () =>
    stored.set("localStorage", siteKey(key), part(key).value),
  );

part("save").addEventListener("click", () => {
  const [name, id] = who();
  const words = name.match(/[\p{L}\p{M}\d]+/gu) ?? ["my"];
  const file = `${words.join("-")}-decision-boundaries.json`;
  download(file, write(name, id, everything()), "application/json");
  const advice = name ? "" : " To hand it in, type your name and save again.";
  if (everything().size) say(`Saved as ${file}.${advice}`, true);
  else say(`Saved as ${file}, but this browser holds no work, so the file has none.`, false);
});

onFiles(part("open"), async ([file]) => {
  try {
    const { name, id, work } = await read(file);
    const [ownName, ownId] = who();
    const isOwn = id && ownId ? id === ownId : name && name === ownName;
    const whose = [name, id].filter(Boolean).join(", ") || "someone who gave no name";
    const question = `This is the work of ${whose}. Add it to the work in this browser?`;
    const isEmpty = !(ownName || ownId || everything().size);
    if (!(isOwn || isEmpty || confirm(question))) return;
    merge(work, file.name, [ownName, ownId]);
    if (isOwn || !(ownName || ownId)) rename([ownName || name, ownId || id]);
    say(`The work in “${file.name}” has been added to yours.`, true);
  } catch (error) {
    say(`${refusal(file, error)} Nothing has changed.`, false);
  }
  show();
});

part("undo").addEventListener("click", () => {
  const { file, reader, kept } = undo();
  if (!reader.some(Boolean)) rename(reader);
  say(`The work in “${file}” has been taken out again.`, true);
  for (const name of kept)
    said.append(" You have since worked on ", linkTo(name), ", so that stays.");
  part("save").focus();
  show();
});

part("clear").addEventListener("click", () => {
  if (!confirm("Remove all the work in this browser? Only a saved file can bring it back.")) return;
  forget();
  location.reload();
});

watch(show);
show();
