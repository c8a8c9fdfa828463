// A straight boundary, its normal, and a probe that reads the score anywhere.

import { confusion, distance, predict, score, sigmoid } from "web/maths/model.js";
import { fixed, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  explorer.drags("x1", "x2");

  return () => {
    const [plot] = explorer.plots;
    const { X, y } = explorer.data;
    const { w1, w2, b, x1, x2, hide } = explorer.values;
    const model = { w: [w1, w2], b };
    const probe = [x1, x2];
    /** The nearest point of the boundary. @param {number[]} point */
    const foot = (point) =>
      point.map((value, i) => value - (score(model, point) * model.w[i]) / (w1 ** 2 + w2 ** 2));

    plot.regions(model);
    if (w1 || w2) {
      const base = foot(plot.at(0.4, 0.6));
      plot.arrow(base, [base[0] + w1 / 2, base[1] + w2 / 2], "w");
      plot.line([probe, foot(probe)], "guide");
    }
    if (!hide) plot.points(X, y);
    plot.mark(probe, "handle");
    // Sliders move in tenths, which a computer stores inexactly. Counted in tenths, a tie is exact.
    /** @param {number} value */
    const tenths = (value) => Math.round(10 * value);
    const exact = { w: model.w.map(tenths), b: 10 * tenths(b) };
    const whole = X.map((/** @type {number[]} */ x) => x.map(tenths));
    const { tn, tp } = confusion(exact, whole, y);
    return {
      equation: w1 || w2 ? `${sum([w1, w2, b], ["x₁", "x₂", ""])} = 0` : "none",
      z: fixed(score(model, probe)),
      p: `${fixed(sigmoid(score(model, probe)))}, predict ${predict(exact, probe.map(tenths))}`,
      d: fixed(distance(model, probe), 3),
      right: hide ? "hidden" : `${tn + tp} of ${y.length}`,
    };
  };
});
