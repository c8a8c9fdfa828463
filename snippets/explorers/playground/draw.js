// The playground: any points, degree, penalty and threshold, kept in the page's address.

import { fit } from "../../maths/fit.js";
import { explore } from "../../parts/explorer.js";
import { shade } from "../../parts/shading.js";
import { fresh, MAX_POINTS, read, write } from "./address.js";
import { editable } from "./editing.js";
import { Memory } from "./memory.js";
import { equation, scores } from "./results.js";
import { toPython } from "./script.js";

const OBSTACLES = {
  "one class": "Add at least one ring and one cross that are not held out.",
  separable:
    "These points are separable: a boundary can leave none on its wrong side. Larger weights then always fit better, so no fit is best. Add a penalty.",
  rounding: "Rounding error swamps this fit. Lower the degree, or raise the penalty.",
};
const ONE_OF_MANY = "Many boundaries fit these points equally well. This is one of them.";

explore(import.meta.url, (explorer) => {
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

  /** Redraw, with a message that lasts until the next change. @param {string} message */
  function announce(message) {
    news = message;
    explorer.update();
  }
  const editor = editable(explorer, () => state.points, announce);

  /** Put the controls in step with a new state. @param {typeof state} next */
  function show(next) {
    state = next;
    const { data, degree, l2, t } = state;
    plot.view = frame().view;
    plot.classes = frame().classes ?? ["0", "1"];
    if (next.own) memory.keepTable(write(next, offer), false);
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
      memory.keep(write(next, offer));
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
    if (picture) show(read(picture, offer));
  }

  function load() {
    const data = explorer.control("data").value;
    const { points, own } = data === "own" ? read(memory.table ?? "", offer) : fresh(offer, data);
    show({ ...state, data, points, own });
  }

  /** @param {import("./opening.js").Opened} opened */
  function useTable({ own, points, summary }) {
    const next = { ...state, data: "own", degree: 1, t: 0.5, points, own };
    memory.keepTable(write(next, offer), true);
    news = summary;
    show(next);
    form.querySelector("svg.plot")?.scrollIntoView({ block: "nearest" });
  }

  const dialog = /** @type {HTMLDialogElement} */ (form.querySelector("dialog"));
  /** @type {Promise<void> | undefined} */
  let opening;
  form.querySelector("[name=table]")?.addEventListener("click", () => {
    opening ??= import("./opening.js").then(({ setUp }) => setUp(dialog, useTable));
    opening.then(
      () => dialog.showModal(),
      () => announce("The reader of tables could not be downloaded. Reload the page to try again."),
    );
  });

  explorer.control("data").addEventListener("input", load);
  explorer.onPress("restore", load);
  explorer.onPress("undo", () => step("undo"));
  explorer.onPress("redo", () => step("redo"));
  explorer.onPress("link", () => {
    const what = state.own ? "link, which holds your data," : "link";
    if (state.points.length <= MAX_POINTS) copy(new URL(`#${drawn}`, location.href).href, what);
    else
      announce(
        `This is too much data for a link, which holds ${MAX_POINTS} points. Share the file.`,
      );
  });
  explorer.onPress("python", () => {
    const wheel = new URL(explorer.data.wheel, location.href).href;
    copy(toPython(state, frame(), latest.model, wheel), "script");
  });
  for (const end of ["change", "click", "keyup", "pointerup", "pointercancel"])
    form.addEventListener(end, settle);
  addEventListener("popstate", arrive);
  arrive();

  return () => {
    const { degree, penalty: l2, t } = explorer.values;
    state = { ...state, degree, l2, t };
    const picture = write(state, offer);
    if (picture !== drawn) {
      memory.keep((drawn = picture));
      damaged.textContent = "";
      explorer.control("copied").hidden = true;
    }

    const { mean, spread, classes } = frame();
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

    let notice = news;
    if (typeof model === "string") notice += ` ${OBSTACLES[model]}`;
    else if (model.oneOfMany) notice += ` ${ONE_OF_MANY}`;
    news = "";
    return {
      ...scores(fitted, [train, held], t),
      equation: fitted ? equation(fitted, frame()) : "There is no fitted equation.",
      classes: classes ? `Rings: ${classes[0]}. Crosses: ${classes[1]}.` : "",
      faint: held.y.length ? "Faint points are held out." : "No point is held out.",
      corner: held.y.length ? "(held out)" : "",
      notice: notice.trim(),
    };
  };
});
