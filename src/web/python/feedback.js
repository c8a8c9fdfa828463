// What a reader sees of a run. Everything that came from Python is set as text.

/** @param {string} tag @param {string} text */
const make = (tag, text, className = "") =>
  Object.assign(document.createElement(tag), { textContent: text, className });

export class Feedback {
  /** @param {HTMLElement} place @param {string} notebook The address of the page's own. */
  constructor(place, notebook) {
    this.notebook = Object.assign(make("a", "the notebook"), { href: notebook, download: "" });
    this.place = place;
    this.status = make("p", "");
    this.output = Object.assign(make("pre", ""), { tabIndex: 0 });
    this.cut = make("p", "The rest of the output is cut.", "cut");
    this.bar = Object.assign(document.createElement("progress"), { ariaLabel: "Download" });
  }

  clear() {
    this.place.replaceChildren();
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

  /** @param {string} text @param {boolean} cut */
  printed(text, cut) {
    this.output.append(text);
    if (cut) this.output.after(this.cut);
  }

  /** @param {import("./runner.js").Report} report */
  async end({ verdict, right, failed, facts = {}, pictures = [] }) {
    if (!this.status.isConnected) return; // the reader has pressed Reset
    const canvas = /** @type {HTMLTemplateElement} */ (this.place.nextElementSibling);
    // The verdict stands even if the drawing code cannot be fetched.
    const drawn = pictures.length
      ? await import("./picture.js").then(
          ({ draw }) => pictures.map((picture) => draw(picture, canvas)),
          () => [make("p", "No picture loaded.")],
        )
      : [];
    const said = make("p", "", right ? "verdict right" : "verdict");
    said.append(...(verdict ?? "").split("`").map((s, i) => (i % 2 ? make("code", s) : s)));
    if (failed) said.append(" You can also do this in ", this.notebook, ".");
    if (verdict) this.status.replaceWith(said);
    else if (this.output.textContent || drawn.length) this.status.remove();
    else this.status.textContent = "It ran, and printed nothing.";

    const list = make("dl", "");
    for (const [name, text] of Object.entries(facts))
      list.append(make("dt", name), make("dd", text, name === "This check" ? "words" : ""));
    if (list.children.length) said.after(list);
    this.place.append(...drawn);
  }
}
