// A line that the reader lays across the points, by two handles.

import { predict, score, sigmoid } from "web/maths/model.js";
import { fixed, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";
import { grips, through } from "web/parts/grips.js";

/** @typedef {import("web/maths/model.js").Model} Model */

/** @param {Model} model @param {number} factor */
const scaled = ({ w, b }, factor) => ({ w: w.map((weight) => weight * factor), b: b * factor });
/** The line as x₁ + x₂ = 3 is written. @param {Model} line */
function equation(line) {
  const { w, b } = scaled(line, 1 / line.w.reduce((a, c) => (Math.abs(c) > Math.abs(a) ? c : a)));
  return `${sum(w, ["x₁", "x₂"])} = ${sum([-b], [""])}`;
}

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ X: number[][], y: number[], ends: number[][], setting: string, model: Model }} */
  const { X, y, ends, setting, model } = explorer.data;
  const names = ["The line’s first handle", "The line’s second handle"];
  const moved = () => explorer.update();
  const showGrips = grips(plot, ends, { names, steps: explorer.data.steps, moved });
  /** A point on the line goes to class 1, whatever rounding makes of it. @param {Model} line */
  const mistakes = ({ w, b }) => X.filter((x, i) => predict({ w, b: b + 1e-9 }, x) !== y[i]);
  /** @param {Model} line */
  const right = (line) => `${y.length - mistakes(line).length} of ${y.length}`;
  let best = 0;

  return () => {
    // Class 1 takes whichever side suits it better.
    const sides = [1, -1].map((sign) => scaled(through(ends), sign));
    const line = sides[Number(mistakes(sides[1]).length < mistakes(sides[0]).length)];
    const wrong = mistakes(line);
    const margins = X.map((x, i) => (2 * y[i] - 1) * score(line, x));
    const shown = { right: right(line), equation: equation(line), theirs: "hidden" };
    const { reveal } = explorer.values;

    plot.regions(line);
    if (y.length > 6) plot.judged(X, y, (x) => wrong.includes(x));
    else plot.points(X, y);
    showGrips();
    if (setting === "chances") {
      const chances = margins.map((margin) => sigmoid(Math.SQRT2 * margin)); // as w = (1, 1) gives
      for (const [i, x] of X.entries()) plot.label(x, fixed(chances[i]));
      const product = chances.reduce((a, b) => a * b);
      best = Math.max(best, product);
      return { ...shown, product: fixed(product, 3), best: fixed(best, 3) };
    }
    for (const x of y.length > 6 ? [] : wrong) plot.mark(x, "wrong");
    if (setting === "widest") {
      const half = Math.max(Math.min(...margins), 0);
      const [[x1, x2], [u, v]] = [ends[0], line.w];
      /** @param {number} along @param {number} out */
      const corner = (along, out) => [x1 + along * v + out * u, x2 - along * u + out * v];
      plot.line([corner(-9, half), corner(9, half), corner(9, -half), corner(-9, -half)], "band");
      best = Math.max(best, 2 * half);
      return { ...shown, width: fixed(2 * half), best: fixed(best) };
    }
    best = Math.max(best, y.length - wrong.length);
    if (reveal) {
      plot.outline(model, ["dashed"]);
      shown.theirs = setting === "six" ? equation(model) : right(model);
    }
    return { ...shown, best: `${best} of ${y.length}` };
  };
});
