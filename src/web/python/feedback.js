// What a reader sees of a run. Everything that came from Python is set as text.

import { make } from "../make.js";
import { stop } from "./runner.js";
import { stepsAbove } from "./task.js";

/** Words, with what is between backticks as code. @param {string} words */
const marked = (words) => words.split("`").map((s, i) => (i % 2 ? make("code", {}, s) : s));

export class Feedback {
  /** @param {HTMLElement} owner An editor, or the end of a lab. */
  constructor(owner) {
    this.owner = owner;
    this.place = /** @type {HTMLElement} */ (owner.querySelector(".feedback"));
    this.status = make("p");
    this.output = make("pre", { tabIndex: 0 });
    this.cut = make("p", { className: "cut" }, "The rest of the output is cut.");
    this.bar = make("progress", { ariaLabel: "Download" });
  }

  clear() {
    this.place.replaceChildren();
  }

  /** @param {string} words */
  say(words) {
    this.place.replaceChildren(make("p", {}, ...marked(words)));
  }

  begin() {
    this.status.textContent = "Starting Python…";
    this.output.textContent = "";
    this.place.replaceChildren(this.status, this.output);
  }

  /** @param {number} share */
  progress(share) {
    if (!this.bar.isConnected) this.status.replaceChildren("Loading Python… ", this.bar);
    this.bar.value = share;
  }

  downloaded() {
    this.status.textContent = "Starting Python…";
  }

  started() {
    this.status.textContent = "Running…";
  }

  /** @param {number} seconds */
  slow(seconds) {
    const end = make("button", { className: "action", onclick: () => stop("Stopped.") }, "End it");
    const asked = `Still running after ${seconds} seconds. Long loops take time, so you can wait.`;
    this.status.replaceChildren(`${asked} Or is there one that never ends? `, end);
  }

  /** @param {string} text @param {boolean} cut */
  printed(text, cut) {
    this.output.append(text);
    if (cut) this.output.after(this.cut);
  }

  /** @param {import("./runner.js").Report} report */
  async end({ verdict, right, failed, elsewhere, caption, notes = [], facts = {}, pictures = [] }) {
    if (!this.status.isConnected) return; // the reader has pressed Reset
    const canvas = /** @type {HTMLTemplateElement} */ (this.place.nextElementSibling);
    // The verdict stands even if the drawing code cannot be fetched.
    const drawn = pictures.length
      ? await import("./picture.js").then(
          ({ draw }) => pictures.map((picture) => draw(picture, canvas)),
          () => [make("p", {}, "No picture loaded.")],
        )
      : [];
    const className = right ? "verdict right" : "verdict";
    const said = make("p", { className }, ...marked(verdict ?? ""));
    if (failed || elsewhere) said.append(" ", this.notebook());
    if (verdict) this.status.replaceWith(said);
    else if (this.output.textContent || drawn.length) this.status.remove();
    else this.status.textContent = "It ran, and printed nothing.";

    const list = make("dl");
    for (const [name, text] of Object.entries(facts)) {
      const className = name === "This check" ? "words" : "";
      list.append(make("dt", {}, name), make("dd", { className }, text));
    }
    if (list.children.length) said.after(list);
    this.place.append(...drawn);
    // A picture of the reader's own arrays says more than the numbers, so it goes before them.
    if (caption) said.after(...drawn, make("p", { className: "key" }, ...marked(caption)));
    const steps = stepsAbove(this.owner);
    this.place.append(...notes.map(([place, words]) => note(steps[place], words)));
  }

  notebook() {
    const href = this.owner.dataset.notebook ?? "";
    if (href.startsWith("https:")) return make("a", { href }, "Open in Colab");
    return make("a", { href, download: "" }, "Download the notebook");
  }
}

/** @param {HTMLElement} step @param {string} words */
function note(step, words) {
  const part = step.closest(".exercise") ?? step;
  part.id ||= `${step.dataset.name}`.replace(/\W/g, "-");
  const link = make("a", { href: `#${part.id}` }, step.dataset.step ?? "");
  return make("p", { className: "earlier" }, link, " ", ...marked(words));
}
