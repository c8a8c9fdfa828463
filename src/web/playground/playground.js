// The playground: any points, degree, penalty and threshold, kept in the page's address.

import { fit } from "../maths/fit.js";
import { shade } from "../parts/shading.js";
import { short } from "../table/labels.js";
import { fresh, MAX_POINTS, read, write } from "./address.js";
import { editable } from "./editing.js";
import { Memory } from "./memory.js";
import { equation, ownNotes, scores } from "./results.js";
import { toPython } from "./script.js";

const OBSTACLES = {
  "one class": "Add at least one ring and one cross that are not held out.",
  separable:
    "These points are separable: a boundary can leave none on its wrong side. Larger weights then always fit better, so no fit is best. Add a penalty.",
  rounding: "Rounding error swamps this fit. Lower the degree, or raise the penalty.",
};
const NOT_LOADED = "The reader of tables could not be downloaded. Reload the page to try again.";
const ONE_OF_MANY = "Many boundaries fit these points equally well. This is one of them.";

/** @param {import("../parts/explorer.js").Explorer} explorer */
export function playground(explorer) {
  const { form } = explorer;
  const [plot] = explorer.plots;
  /** @type {import("./address.js").Offer} */
  const offer = explorer.data;
  const { sets } = offer;
  const damaged = /** @type {HTMLElement} */ (form.querySelector(".damaged"));
  let state = fresh(offer);
  let drawn = write(state, offer);
  const memory = new Memory(drawn);
  let news = "";
  /** @type {{ of: string, model: ReturnType<typeof fit> }} */
  let latest = { of: "", model: "one class" };
  const frame = () => state.own ?? sets[state.data];
  /** @type {{ code: typeof import("./whole.js"), view: import("./whole.js").WholeView } | undefined} */
  let wholes;

  /** Fetch what shows a whole table, which few readers need. */
  async function loadWholes() {
    const code = await import("./whole.js");
    wholes ??= { code, view: new code.WholeView(explorer, (slice) => (state.slice = slice)) };
    return code;
  }

  /** Redraw, with a message that lasts until the next change. @param {string} message */
  function announce(message) {
    news = message;
    explorer.update();
  }
  const editor = editable(
    explorer,
    () => state.points,
    () => !state.whole,
    announce,
  );

  /** Put the controls in step with a new state. @param {typeof state} next */
  function show(next) {
    state = next;
    const { data, degree, l2, t } = state;
    const { view } = next.whole ? sets.blank : frame();
    plot.view = { ...view, xlabel: short(view.xlabel), ylabel: short(view.ylabel) };
    plot.classes = (next.whole ?? frame()).classes?.map(short) ?? ["0", "1"];
    if (data === "own")
      form.querySelector("[name=table]")?.replaceChildren("Columns, or another table");
    form.classList.toggle("whole", Boolean(next.whole));
    plot.svg.setAttribute("role", next.whole ? "img" : "application");
    if (!next.whole) wholes?.view.hide();
    else if (!wholes)
      loadWholes().then(
        () => explorer.update(),
        () => announce(NOT_LOADED),
      );
    if (data === "own") memory.keepTable(write(next, offer), false);
    const option = /** @type {HTMLOptionElement} */ (form.querySelector("option[value=own]"));
    option.hidden = option.disabled = !memory.table;
    editor.reset();
    explorer.set({ data, degree, penalty: l2, t });
  }

  function settle() {
    memory.settle(write(state, offer));
    for (const [way, pictures] of Object.entries(memory.steps))
      explorer.control(way).setAttribute("aria-disabled", String(!pictures.length));
  }

  function arrive() {
    let [next, fault] = [fresh(offer), ""];
    try {
      next = read(memory.arrive(), offer);
      memory.keep(write(next, offer), true);
    } catch (error) {
      const reason = /** @type {Error} */ (error).message;
      fault = `This link could not be opened: ${reason}. Here is the default view.`;
    }
    drawn = write(next, offer);
    explorer.control("copied").hidden = true;
    show(next);
    settle();
    damaged.textContent = fault;
    if (fault) damaged.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text @param {string} what */
  async function copy(text, what) {
    const box = explorer.control("copied");
    box.value = text;
    box.hidden = false;
    let message = `The ${what} is copied, and shown below.`;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      box.select();
      message = `The browser would not copy the ${what}. It is selected below.`;
    }
    if (!box.hidden) announce(message); // the picture may have changed meanwhile
  }

  /** @param {"undo" | "redo"} way */
  function step(way) {
    const picture = memory.step(way);
    if (picture) reopen(picture, (kept) => kept);
  }

  /** Show a picture that this tab has kept.
   * @param {string} picture @param {(kept: typeof state) => typeof state} adapt */
  function reopen(picture, adapt) {
    try {
      show(adapt(read(picture, offer)));
    } catch (error) {
      news = `That could not be opened: ${/** @type {Error} */ (error).message}.`;
      show(state);
    }
  }

  function load() {
    const { degree, l2, t } = state;
    const data = explorer.control("data").value;
    if (data === "own") reopen(memory.table ?? "", (kept) => ({ ...kept, degree, l2, t }));
    else show({ ...fresh(offer, data), degree, l2, t });
  }

  /** @param {import("../table/picture.js").Opened} opened */
  function useTable({ summary, ...table }) {
    const slice = table.whole && wholes?.code.firstSlice(table.whole, state.l2, 0.5);
    const next = { data: "own", degree: 1, l2: state.l2, t: 0.5, ...table, slice };
    memory.keepTable(write(next, offer), true);
    news = summary;
    show(next);
    form.querySelector("svg.plot")?.scrollIntoView({ block: "nearest" });
  }

  const dialog = /** @type {HTMLDialogElement} */ (form.querySelector("dialog"));
  /** @type {Promise<void> | undefined} */
  let opening;
  form.querySelector("[name=table]")?.addEventListener("click", () => {
    opening ??= Promise.all([import("./dialog.js"), loadWholes()]).then(([{ setUp }]) =>
      setUp(dialog, useTable),
    );
    opening.then(
      () => dialog.showModal(),
      () => announce(NOT_LOADED),
    );
  });

  explorer.control("data").addEventListener("input", load);
  explorer.onPress("restore", load);
  explorer.onPress("undo", () => step("undo"));
  explorer.onPress("redo", () => step("redo"));
  explorer.onPress("link", () => {
    const what = state.data === "own" ? "link, which holds your data," : "link";
    if ((state.whole?.rows ?? state.points).length <= MAX_POINTS)
      copy(new URL(`#${write(state, offer, true)}`, location.href).href, what);
    else
      announce(
        `This is too much data for a link, which holds ${MAX_POINTS} points. Share the file.`,
      );
  });
  explorer.onPress("python", () => {
    const wheel = new URL(explorer.data.wheel, location.href).href;
    const { whole, slice, l2, t } = state;
    if (!whole || !slice) copy(toPython(state, frame(), latest.model, wheel), "script");
    else if (wholes) copy(wholes.code.toPython(whole, slice, l2, t, wheel), "script");
  });
  for (const end of ["change", "click", "keyup", "pointerup", "pointercancel"])
    form.addEventListener(end, settle);
  addEventListener("popstate", arrive);
  arrive();

  /** @param {string} picture */
  function drawPoints(picture) {
    const { degree, l2, t } = state;
    const { mean, spread } = frame();
    /** @param {number[]} point */
    const scaled = (point) => mean.map((centre, i) => (point[i] - centre) / spread[i]);
    const [train, held] = [0, 1].map((flag) => {
      const points = state.points.filter((point) => point[3] === flag);
      return { points, X: points.map(scaled), y: points.map((point) => point[2]) };
    });
    const asked = picture.replace(`&t=${t}`, ""); // the threshold plays no part in the fit
    if (asked !== latest.of) latest = { of: asked, model: fit(train.X, train.y, degree, l2) };
    const { model } = latest;
    const fitted = typeof model === "string" ? null : model;
    if (fitted) shade(plot, fitted, t, scaled);
    plot.points(held.points, held.y, "held-out", state.points.length);
    plot.points(train.points, train.y, "", state.points.length);
    // A crowd of points would hide the boundary.
    if (fitted && state.points.length > MAX_POINTS) plot.outline(fitted, ["boundary"], t, scaled);
    editor.draw();
    const readouts = {
      ...scores(fitted, [train, held], t),
      equation: fitted ? equation(fitted, frame()) : "There is no fitted equation.",
      odds: state.own ? ownNotes(degree === 1 ? fitted : null, state.own, state.points) : "",
      faint: held.y.length ? "Faint points are held out." : "No point is held out.",
    };
    return { model, readouts, remark: "", cause: "" };
  }

  return () => {
    const { degree, penalty: l2, t } = explorer.values;
    state = { ...state, degree, l2, t };
    const picture = write(state, offer);
    if (picture !== drawn) {
      memory.keep((drawn = picture));
      damaged.textContent = "";
      explorer.control("copied").hidden = true;
    }

    const { whole, slice } = state;
    const found = whole && slice ? wholes?.view.draw(whole, slice, l2, t) : drawPoints(picture);
    const { model, readouts, remark, cause } = found ?? {};
    let notice = `${news} ${remark ?? ""}`.trim();
    if (typeof model === "string") notice += ` ${cause || OBSTACLES[model]}`;
    else if (model?.oneOfMany) notice += ` ${ONE_OF_MANY}`;
    news = "";
    const { classes, label } = whole ?? frame();
    const key = `${label ? `Label: ${short(label)}. ` : ""}Rings: ${plot.classes[0]}. Crosses: ${plot.classes[1]}.`;
    return {
      ...readouts,
      classes: classes ? key : "",
      notice: notice.trim(),
    };
  };
}
