// An editor in the page: its buttons, and what it remembers.

import { describe, paragraph } from "./feedback.js";
import { indents } from "./indenting.js";
import { run, stop } from "./runner.js";
import { load, save } from "./storage.js";

/** @param {HTMLElement} editor */
function setUp(editor) {
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => /** @type {HTMLElement} */ (editor.querySelector(selector));
  const box = /** @type {HTMLTextAreaElement} */ (part("textarea"));
  const feedback = part(".feedback");
  const { name = "", checks = "" } = editor.dataset;
  const starter = part("code").textContent ?? "";
  const saved = load(name);
  const rows = box.rows;
  let solved = saved?.solved ?? false;
  let running = false;

  function show() {
    box.rows = Math.min(Math.max(rows, box.value.split("\n").length + 1), 40);
    part(".solved").hidden = !solved;
    part("[name=run]").setAttribute("aria-disabled", String(running)); // it keeps the focus
    part("[name=stop]").toggleAttribute("disabled", !running);
  }

  function remember() {
    // An untouched starter is not stored, so that a reader gets any later correction to it.
    if (!save(name, { code: box.value === starter ? null : box.value, solved })) {
      part("small").textContent = "This browser is not saving your code. Copy it before you leave.";
    }
    show();
  }

  function open() {
    part("fieldset").hidden = false;
    editor.classList.add("open");
  }

  async function start() {
    if (running) return;
    running = true;
    show();
    const status = paragraph("Starting…");
    const bar = Object.assign(document.createElement("progress"), { ariaLabel: "Download" });
    const printed = Object.assign(document.createElement("pre"), { tabIndex: 0 });
    feedback.replaceChildren(status, printed);
    const report = await run(box.value, checks, {
      progress(share) {
        if (!bar.isConnected) status.replaceChildren("Loading Python… ", bar);
        bar.value = share;
      },
      started: () => status.replaceChildren("Running…"),
      printed: (text) => printed.append(text),
    });
    const description = await describe(report, Boolean(printed.textContent));
    status.remove();
    feedback.append(...description);
    if (document.activeElement === part("[name=stop]")) part("[name=run]").focus();
    running = false;
    if (report.total && report.passed === report.total) {
      solved = true;
      remember();
    }
    show();
  }

  box.value = saved?.code ?? starter;
  if (box.value !== starter) open();
  show();
  indents(box);
  box.addEventListener("input", remember);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    start();
  });
  part("[name=run]").addEventListener("click", start);
  part("[name=stop]").addEventListener("click", () => stop("Stopped."));
  part("[name=reset]").addEventListener("click", () => {
    if (running) stop("Stopped.");
    box.focus();
    box.select();
    document.execCommand("insertText", false, starter); // unlike setting the value, Ctrl+Z undoes it
    feedback.replaceChildren();
  });
  editor.querySelector("[name=edit]")?.addEventListener("click", () => {
    open();
    box.focus();
  });
}

for (const editor of document.querySelectorAll(".editor")) {
  setUp(/** @type {HTMLElement} */ (editor));
}
