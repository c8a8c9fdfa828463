// The playground: any points, degree, penalty and threshold, kept in the page's address.

import { fit } from "../maths/fit.js";
import { confusion } from "../maths/model.js";
import { percent } from "../numbers.js";
import { explore } from "../parts/explorer.js";
import { fresh, PENALTIES, read, write } from "../playground/address.js";
import { editable } from "../playground/editing.js";
import { toPython } from "../playground/script.js";

const OBSTACLES = {
  "one class": "Add at least one ring and one cross that are not held out.",
  separable:
    "These points are separable: a boundary can leave none on its wrong side. Larger weights then always fit better, so no fit is best. Add a penalty.",
  undetermined: "Many boundaries fit these points equally well. Add points, or a penalty.",
  rounding: "Rounding error swamps this fit. Lower the degree, or raise the penalty.",
};

explore("playground", (explorer) => {
  const [plot] = explorer.plots;
  /** @type {import("../playground/address.js").Sets} */
  const sets = explorer.data.sets;
  let state = fresh(sets);
  let [notice, fitted, address, timer] = ["", false, "", 0];

  const editor = editable(
    explorer,
    () => state.points,
    (message) => {
      notice = message;
      explorer.update();
    },
  );

  /** Put the controls in step with the state. */
  function show() {
    const { data, degree, l2, t } = state;
    plot.view = sets[data].view;
    editor.reset();
    explorer.set({ data, degree, penalty: PENALTIES.indexOf(l2), t });
  }

  function open() {
    // A fragment with no "=" is a link to a heading.
    if (!location.hash.includes("=")) return;
    try {
      [state, notice] = [read(location.hash.slice(1), sets), ""];
    } catch (error) {
      const reason = /** @type {Error} */ (error).message;
      [state, notice] = [
        fresh(sets),
        `This link could not be opened: ${reason}. Here is the default view.`,
      ];
    }
    address = write(state, sets);
    show();
  }

  /** @param {string} text @param {string} what */
  async function copy(text, what) {
    const box = explorer.control("copied");
    box.value = text;
    box.hidden = false;
    try {
      await navigator.clipboard.writeText(text);
      notice = `The ${what} is copied, and shown below.`;
    } catch {
      notice = `The browser would not copy the ${what}. It is selected below.`;
      box.select();
    }
    explorer.update();
  }

  const load = () => {
    const data = explorer.control("data").value;
    state = { ...state, data, points: fresh(sets, data).points };
    show();
  };
  explorer.form.addEventListener("input", () => (notice = ""), true);
  explorer.control("data").addEventListener("input", load);
  explorer.onPress("restore", load);
  explorer.onPress("link", () =>
    copy(new URL(`#${write(state, sets)}`, location.href).href, "link"),
  );
  explorer.onPress("python", () => copy(toPython(state, sets[state.data], fitted), "script"));
  addEventListener("hashchange", open);
  address = write(state, sets);
  show();
  open();

  return () => {
    const { degree, penalty, t } = explorer.values;
    state = { ...state, degree, l2: PENALTIES[penalty], t };
    explorer.control("penalty").setAttribute("aria-valuetext", String(state.l2));
    if (address !== write(state, sets)) {
      address = write(state, sets);
      clearTimeout(timer); // Safari refuses more than a few changes of address a second
      timer = setTimeout(() => history.replaceState(null, "", `#${address}`), 250);
    }

    const { mean, spread } = sets[state.data];
    /** @param {number[]} point */
    const scaled = (point) => mean.map((centre, i) => (point[i] - centre) / spread[i]);
    const [train, held] = [0, 1].map((flag) => {
      const points = state.points.filter((point) => point[3] === flag);
      return { points, X: points.map(scaled), y: points.map((point) => point[2]) };
    });
    const model = fit(train.X, train.y, degree, state.l2);
    fitted = typeof model !== "string";
    if (typeof model !== "string") plot.regions(model, t, scaled);
    plot.points(held.points, held.y, "held-out", state.points.length);
    plot.points(train.points, train.y, "", state.points.length);
    editor.draw();

    const [training, heldOut] = [train, held].map(({ X, y }) =>
      typeof model === "string" || !y.length
        ? "none"
        : `${percent(confusion(model, X, y, t).accuracy)} of ${y.length}`,
    );
    const obstacle = typeof model === "string" ? OBSTACLES[model] : "";
    const strength = state.l2 && state.l2 < 0.001 ? state.l2.toExponential() : state.l2;
    return { penalty: strength, training, heldOut, notice: `${notice} ${obstacle}`.trim() };
  };
});
