// A whole table in the playground: a slice, every row along its score, and the odds ratios.

import { make } from "../make.js";
import { logit } from "../maths/model.js";
import { element } from "../parts/axes.js";
import { Plot } from "../parts/plot.js";
import { shade } from "../parts/shading.js";
import { Slider } from "../parts/slider.js";
import { short } from "../table/labels.js";
import { bias, tally } from "../table/remarks.js";
import { warning } from "../table/repeats.js";
import { oddsRows, oneSided } from "./odds.js";
import { scores } from "./results.js";
import { opening, stops } from "./slices.js";
import { fitWhole } from "./terms.js";

export { toPython } from "./whole-script.js";

/** @typedef {import("./address.js").Whole} Whole */
/** @typedef {import("./address.js").Slice} Slice */
/** @typedef {import("./terms.js").Fitted} Fitted */

const NEAR = 0.5; // in the score: how far a row's other columns may be from the slice's
const SCORE = { w: [1], b: 0 }; // the model, when its one feature is the score
const NO_BOUNDARY = "This slice has no boundary. Move its controls, or the threshold.";
const RARE = "Hardly any row is predicted to be a cross. To find more, lower the threshold.";
const RUNAWAY = "Its weight would grow for ever, so no fit is best. Add a penalty.";
const PERFECT = "Every row is right. Check that no column gives the label away.";

/** An even scatter about 0, so that rows with the same value do not hide each other.
 * @param {number} i @param {number} axis */
const scatter = (i, axis) => 0.7 * (((i * [0.7548777, 0.5698403][axis]) % 1) - 0.5);

/** A name that can wrap after an underscore. @param {string} name */
const caption = (name) => make("span", { title: name }, short(name).replaceAll("_", "_\u200b"));

/** @param {Whole} whole @param {number} l2 @param {number} t */
export const firstSlice = (whole, l2, t) => opening(whole, fitWhole(whole, l2), t);

export class WholeView {
  /** @param {import("../parts/explorer.js").Explorer} explorer @param {(slice: Slice) => void} moved */
  constructor({ form, plots }, moved) {
    /** @param {string} name */
    this.part = (name) => /** @type {HTMLElement} */ (form.querySelector(`[data-whole=${name}]`));
    this.moved = moved;
    this.plot = plots[0];
    const about = { class: "plot strip", role: "img", "aria-label": "Every row along its score" };
    const svg = /** @type {SVGSVGElement} */ (element("svg", { ...about, viewBox: "0 0 320 130" }));
    this.strip = new Plot(svg, this.plot.view);
    /** What the controls, the odds and the strip were last made for. */
    this.made = { whole: {}, axes: "", fitted: {}, t: Number.NaN };
    /** @type {((at: number[]) => void)[]} Each puts one control in step with the slice. */
    this.setters = [];
    /** @type {{ slice: Slice }} As it was last drawn. */
    this.now = /** @type {any} */ (null);
  }

  hide() {
    this.strip.svg.remove();
  }

  /** The two axes, and a control for each other column. @param {Whole} whole @param {number[]} axes */
  controls(whole, axes) {
    /** @param {string} name @param {string[]} options @param {(chosen: number) => void} take */
    function menu(name, options, take) {
      const listed = options.map((text, value) => make("option", { value, text: short(text) }));
      const select = make("select", { ariaLabel: name }, ...listed);
      select.oninput = () => take(select.selectedIndex);
      return {
        select,
        row: make("label", { className: "slider" }, caption(name), select),
      };
    }
    if (this.made.whole !== whole) {
      const names = whole.columns.map(({ name }) => name);
      const rows = ["across", "up"].map((name, axis) => {
        return menu(name, names, (j) => {
          const { slice } = this.now;
          const next = [...slice.axes];
          if (next[1 - axis] === j) next.reverse();
          next[axis] = j;
          this.moved({ axes: next, at: slice.at });
        }).row;
      });
      this.part("axes").replaceChildren(...rows);
    }
    for (const [axis, select] of this.part("axes").querySelectorAll("select").entries())
      select.selectedIndex = axes[axis];

    this.setters = [];
    const rows = whole.columns.flatMap(({ name, values }, j) => {
      if (axes.includes(j)) return [];
      /** @param {number} value */
      const take = (value) => {
        this.moved({ axes, at: this.now.slice.at.map((old, k) => (k === j ? value : old)) });
      };
      if (values) {
        const { select, row } = menu(name, values, take);
        this.setters.push((at) => (select.selectedIndex = at[j]));
        return row;
      }
      const { min, max, step } = stops(whole, j);
      const range = make("input", { type: "range", ariaLabel: name, min, max, step });
      const field = make("input", { type: "text", ariaLabel: name });
      const row = make("div", { className: "slider" }, caption(name), range, field);
      const slider = new Slider(row);
      range.oninput = () => take(slider.value);
      this.setters.push((at) => {
        slider.value = at[j];
        slider.show();
      });
      return row;
    });
    this.part("held").replaceChildren(...rows);
  }

  /** Draw the slice, and say whether a boundary crosses it.
   * @param {Whole} whole @param {Slice} slice @param {Fitted} fitted @param {number} t */
  slice({ columns, rows }, { axes, at }, { model, parts, score, scores: z }, t) {
    const { plot } = this;
    const [x, y] = axes.map((j) => columns[j]);
    const names = {
      xlabel: short(x.name),
      ylabel: short(y.name),
      xnames: x.values,
      ynames: y.values,
    };
    plot.view = { xlim: x.limits, ylim: y.limits, ...names };
    /** @param {number[]} point */
    const shown = ([across, up]) => parts[axes[0]](across) + parts[axes[1]](up);
    const rest = score(at) - shown(axes.map((j) => at[j]));
    // A category's steps need the fine grid that a model with `powers` gets.
    const drawn = x.values || y.values ? { w: [1, 0, 0], b: 0, powers: [[1], [0], [0]] } : SCORE;
    if (typeof model !== "string") shade(plot, drawn, t, (point) => [rest + shown(point)]);

    const groups = { far: { X: [], y: [] }, near: { X: [], y: [] } };
    for (const [i, row] of rows.entries()) {
      const point = axes.map((j) => row[j]);
      /** @type {{ X: number[][], y: number[] }} */
      const group = Math.abs(z[i] - shown(point) - rest) <= NEAR ? groups.near : groups.far;
      group.X.push(point.map((v, axis) => v + ([x, y][axis].values ? scatter(i, axis) : 0)));
      group.y.push(row[columns.length]);
    }
    plot.points(groups.far.X, groups.far.y, "far", rows.length);
    plot.points(groups.near.X, groups.near.y, "", Math.max(groups.near.y.length, 31));

    const ends = [x, y].map(({ values, limits }, axis) =>
      (values ? [...values.keys()] : limits).map(parts[axes[axis]]),
    );
    const [low, high] = [Math.min, Math.max].map((end) => rest + end(...ends[0]) + end(...ends[1]));
    return low < logit(t) && logit(t) <= high;
  }

  /** @param {Whole} whole @param {Fitted} fitted @param {number} t */
  alongScore({ columns, rows, classes }, { scores: z }, t) {
    const { strip } = this;
    const level = Number.isFinite(logit(t)) ? logit(t) : 0;
    const [low, high] = [Math.min(level - 1, ...z), Math.max(level + 1, ...z)];
    const xlim = [low - 0.03 * (high - low), high + 0.03 * (high - low)];
    const names = { xlabel: "score z of every row", ylabel: "", ynames: classes };
    strip.view = { xlim, ylim: [-0.5, 1.5], ...names };
    strip.outline({ w: [1, 0], b: 0 }, ["region class-0", "region class-1"], t);
    const y = rows.map((row) => row[columns.length]);
    const X = y.map((label, i) => [z[i], label + scatter(i, 1)]);
    strip.points(X, y, "", Math.max(rows.length, 151));
    strip.outline({ w: [1, 0], b: 0 }, ["boundary"], t);
    strip.show();
  }

  /** Draw it all. Gives the model, the readouts, and what else a reader should know.
   * @param {Whole} whole @param {Slice} slice @param {number} l2 @param {number} t */
  draw(whole, slice, l2, t) {
    const { columns, rows, left, classes, lost = [0, 0] } = whole;
    const fitted = fitWhole(whole, l2);
    const { model } = fitted;
    const isFitted = typeof model !== "string";
    this.now = { slice };
    if (this.made.whole !== whole || this.made.axes !== `${slice.axes}`)
      this.controls(whole, slice.axes);
    for (const set of this.setters) set(slice.at);
    const isCrossed = this.slice(whole, slice, fitted, t);
    if (!isFitted) this.hide();
    else if (!this.strip.svg.isConnected) this.plot.svg.after(this.strip.svg);
    if (this.made.fitted !== fitted || this.made.t !== t) this.alongScore(whole, fitted, t);
    if (this.made.fitted !== fitted)
      this.part("odds").replaceChildren(...(isFitted ? oddsRows(whole, fitted) : []));
    this.made = { whole, axes: `${slice.axes}`, fitted, t };

    const sets = [0, 1].map((flag) => {
      const own = [...rows.keys()].filter((i) => rows[i][columns.length + 1] === flag);
      return { X: own.map((i) => [fitted.scores[i]]), y: own.map((i) => rows[i][columns.length]) };
    });
    const readouts = scores(isFitted ? SCORE : null, sets, t);
    const lopsided = oneSided(whole, fitted);
    const remarks = isFitted && !isCrossed ? [NO_BOUNDARY] : [];
    const alarms = fitted.scores.filter((z) => z >= logit(t)).length;
    if (isFitted && 10 * alarms < rows.filter((row) => row[columns.length]).length)
      remarks.push(RARE);
    if (rows.every((row, i) => Number(fitted.scores[i] >= 0) === row[columns.length]))
      remarks.push(PERFECT);
    const dagger =
      "† The training rows of one of these two values are all in one class, so only the penalty limits the ratio.";
    const used = `${rows.length} rows are used${left ? `, and ${left} left out` : ""}.`;
    const groups = fitted.repeats.map((group) =>
      group.map((k) => columns[fitted.terms[k].column].name),
    );
    const gaps = bias(lost, tally(rows.map((row) => row[columns.length])), classes[1]);
    const odds = [
      used,
      gaps,
      lopsided && isFitted && dagger,
      groups.length && `‡ ${warning(groups)}`,
    ]
      .filter(Boolean)
      .join(" ");
    const cause = model === "separable" && lopsided && `${lopsided} ${RUNAWAY}`;
    return { model, cause, readouts: { ...readouts, odds }, remark: remarks.join(" ") };
  }
}
