// An editor in the page: its buttons, and what it remembers.

import { make } from "../make.js";
import * as work from "../progress/work.js";
import { codeBox } from "./code-box.js";
import { Feedback } from "./feedback.js";
import { prepare, run, stop } from "./runner.js";
import { add, editors, taskOf } from "./task.js";

/** While a lesson is presented, an editor starts afresh and keeps nothing.
 * @type {Pick<typeof work, "load" | "save" | "saveList" | "saveSolved">} */
const SCRAP = {
  load: () => ({ code: null, discarded: null, solved: false, spare: [], answers: [], reviews: [] }),
  save: () => true,
  saveList: () => true,
  saveSolved: () => true,
};

/** @param {HTMLElement} editor */
function setUp(editor) {
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => /** @type {HTMLElement} */ (editor.querySelector(selector));
  const { name = "", checks = "" } = editor.dataset;
  const feedback = new Feedback(editor);
  const starter = part("code").textContent ?? "";
  /** @type {typeof SCRAP} */
  let store = work;
  let { code, discarded, solved, spare } = store.load(name);
  /** @type {ReturnType<typeof codeBox> | undefined} */
  let box;
  /** @type {string | undefined} The code that passed when it was last run. */
  let passed;
  let [running, unsaved] = [false, false];
  const current = () => code ?? starter;
  editors.set(editor, () => ({ code: current(), solved }));

  function open() {
    part("fieldset").hidden = false;
    editor.classList.add("open");
    box = codeBox(part(".code-box"), current(), start);
    box.textarea.setAttribute("aria-describedby", part(".keys").id);
    box.textarea.addEventListener("input", prepare);
    box.on("update", (typed) => typed === current() || remember(typed));
  }

  function show() {
    if (!box && (checks || code !== null || discarded !== null || spare.length)) open();
    if (box && box.value !== current()) box.setOptions({ value: current() });
    // The built output belongs to the built code, so it leaves when there is other code or output.
    editor.classList.toggle("own", code !== null || part(".feedback").hasChildNodes());
    const mark = passed === current() ? "✓ Solved" : "✓ Solved earlier";
    part(".solved").textContent = solved ? mark : "";
    part("[name=undo]").hidden = discarded === null;
    part("[name=undo]").textContent = code === null ? "Undo reset" : "Swap with earlier code";
    part("[name=spare]").hidden = part(".waiting").hidden = !spare.length;
    part("[name=run]").setAttribute("aria-disabled", String(running)); // it keeps the focus
    part("[name=stop]").toggleAttribute("disabled", !running);
    const warning = unsaved ? "This browser is not saving your work. Copy it before you go." : "";
    if (part(".unsaved").textContent !== warning) part(".unsaved").textContent = warning;
  }

  /** @param {string} text */
  function remember(text) {
    // An untouched starter is not stored, so that a reader gets any later correction to it.
    code = text === starter ? null : text;
    unsaved = !store.save(name, { code, discarded });
    show();
  }

  /** Put other code in the box, and keep what was there. @param {string} text */
  function replace(text) {
    if (running) stop("Stopped.");
    feedback.clear();
    if (text === current()) return show();
    // Only one version can wait behind Undo, so an earlier one joins the other versions.
    if (discarded !== null && discarded !== text && ![code, ...spare].includes(discarded)) {
      spare = [discarded, ...spare];
      store.saveList("spare", name, spare);
    }
    discarded = code;
    remember(text);
  }

  async function start() {
    if (running) return;
    const tried = current();
    running = true;
    feedback.begin();
    show();
    const report = await run(taskOf(editor), feedback);
    await feedback.end(report);
    editor.dispatchEvent(new Event("ran"));
    if (document.activeElement === part("[name=stop]")) part("[name=run]").focus();
    running = false;
    passed = report.right ? tried : undefined;
    if (report.right) {
      solved = true;
      unsaved ||= !store.saveSolved(name);
    }
    show();
  }

  part("[name=run]").addEventListener("click", start);
  part("[name=stop]").addEventListener("click", () => stop("Stopped."));
  part("[name=reset]").addEventListener("click", () => replace(starter));
  const chooser = make("input", { type: "file" });
  part("[name=file]").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const said = await Promise.all([...(chooser.files ?? [])].map(add));
    chooser.value = ""; // so that the same file can be chosen again, once it has been changed
    if (running) stop("Stopped.");
    feedback.say(said.join(" "));
  });
  part("[name=undo]").addEventListener("click", () => {
    replace(discarded ?? starter);
    if (discarded === null) part("[name=reset]").focus();
  });
  part("[name=spare]").addEventListener("click", () => {
    const [next, ...rest] = spare;
    const others = code === null ? rest : [...rest, code];
    if (!store.saveList("spare", name, [...others, next])) return; // so that no version is ever unsaved
    feedback.clear();
    remember(next);
    if (!unsaved) store.saveList("spare", name, others);
    spare = others;
    show();
  });
  editor.querySelector("[name=edit]")?.addEventListener("click", () => {
    open();
    box?.textarea.focus();
  });
  addEventListener("present", (event) => {
    if (running) stop("Stopped.");
    store = /** @type {CustomEvent} */ (event).detail ? SCRAP : work;
    ({ code, discarded, solved, spare } = store.load(name));
    feedback.clear();
    show();
  });
  work.watch(() => {
    if (store !== work) return;
    const latest = store.load(name);
    if (!unsaved) ({ code, discarded, spare } = latest);
    solved ||= latest.solved;
    show();
  });
  show();
  editor.classList.add("live");
}

for (const editor of document.querySelectorAll(".editor")) {
  setUp(/** @type {HTMLElement} */ (editor));
}
