// Keeping the playground's picture, as the fragment of a link, through reloads, Back and Undo.
//
// The address lags behind an edit, and a link to a heading replaces it. So the tab's own storage
// holds the picture. Each link that is opened starts a new "sheet" there, and each entry in the
// browser's history names the sheet that it shows. A reader's own table never goes into the address,
// which a browser may copy to its maker's servers.

import { siteKey, stored } from "../stored.js";
import { isPrivate } from "./address.js";

const MAX_UNDO = 50;
const MAX_STORED = 500_000; // characters of Undo, and again of Redo, that outlast a reload
const MAX_TABLES = 5; // earlier ones that outlast a reload
const ADDRESS_DELAY = 250; // milliseconds. Safari refuses more than a few changes a second.

/** @param {string} name */
const get = (name) => stored.get("sessionStorage", siteKey(`playground:${name}`));
/** @param {string} name @param {unknown} value */
const set = (name, value) => stored.set("sessionStorage", siteKey(`playground:${name}`), value);
/** What tells one table from another. @param {string} picture */
const about = (picture) => /about=[^&]*/.exec(picture)?.[0] ?? "";

export class Memory {
  /** @param {string} usual The default picture, which needs no fragment. */
  constructor(usual) {
    this.usual = usual;
    this.sheet = get("sheet") ?? "first";
    this.picture = get(this.sheet) ?? usual;
    this.settled = this.picture; // as it was when the last gesture ended
    /** @type {Record<"undo" | "redo", string[]>} */
    this.steps = get("steps") ?? { undo: [], redo: [] };
    /** @type {string | null} The reader's latest table, as it was when it was opened. */
    this.table = get("table");
    /** @type {Map<string, string>} The same for each earlier one, which Undo can go back to. */
    this.tables = new Map(get("tables") ?? []);
    this.timer = 0;
    // Chromium forgets an entry's sheet if the address changes while a reload is on its way.
    const [arrival] = performance.getEntriesByType("navigation");
    this.isReload = /** @type {PerformanceNavigationTiming} */ (arrival)?.type === "reload";
  }

  /** Make a picture's table the latest. @param {string} picture @param {boolean} isNew */
  keepTable(picture, isNew) {
    if (!isNew && about(picture) === about(this.table ?? "")) return;
    if (this.table) this.tables.set(about(this.table), this.table);
    this.table = isNew ? picture : (this.tables.get(about(picture)) ?? picture);
    this.tables.delete(about(picture));
    set("table", this.table);
    set("tables", [...this.tables].slice(-MAX_TABLES));
  }

  storeSteps() {
    /** @param {string[]} pictures */
    const latest = (pictures) => {
      let room = MAX_STORED;
      return pictures.slice(pictures.findLastIndex((picture) => (room -= picture.length) < 0) + 1);
    };
    set("steps", { undo: latest(this.steps.undo), redo: latest(this.steps.redo) });
  }

  /** The picture that the browser has just come to. It may be a damaged link. */
  arrive() {
    clearTimeout(this.timer);
    const fragment = location.hash.slice(1);
    const isLink = fragment && !document.getElementById(fragment);
    const named = history.state?.sheet ?? (this.isReload ? get("shown") : null);
    this.sheet = named ?? (isLink ? String(Math.random()) : this.sheet);
    this.isReload = false;
    set("shown", this.sheet);
    return get(this.sheet) ?? (isLink ? fragment : this.picture);
  }

  /** A link to a table stays in the address bar until its picture changes, so that it can be
   * bookmarked. @param {string} picture */
  keep(picture, isArrival = false) {
    this.picture = picture;
    set(this.sheet, picture);
    set("sheet", this.sheet);
    const entry = { sheet: this.sheet };
    if (!history.state?.sheet) history.replaceState(entry, "");
    clearTimeout(this.timer);
    if (picture === this.usual && !location.hash.includes("=")) return;
    if (isPrivate(picture)) {
      if (location.hash && !isArrival) history.replaceState(entry, "", location.pathname);
      return;
    }
    this.timer = window.setTimeout(
      () => history.replaceState(entry, "", `#${picture}`),
      ADDRESS_DELAY,
    );
  }

  /** A gesture has ended: all that it changed is one step for Undo. @param {string} picture */
  settle(picture) {
    if (picture === this.settled) return;
    this.steps = { undo: [...this.steps.undo, this.settled].slice(-MAX_UNDO), redo: [] };
    this.settled = picture;
    this.storeSteps();
  }

  /** The picture one step back or forward, if there is one. @param {"undo" | "redo"} way */
  step(way) {
    const picture = this.steps[way].pop();
    if (!picture) return null;
    this.steps[way === "undo" ? "redo" : "undo"].push(this.settled);
    this.settled = picture;
    this.storeSteps();
    return picture;
  }
}
