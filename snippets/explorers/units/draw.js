// A hidden layer of two units, each a line, and a logistic regression on their outputs.

import { fit } from "web/maths/fit.js";
import { confusion, score, sigmoid } from "web/maths/model.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  /** @type {{ X: number[][], y: number[], sharpness: number, l2: number }} */
  const { X, y, sharpness, l2 } = explorer.data;
  explorer.onPress("solve", () => explorer.set(explorer.data.solved));

  return () => {
    const [measured, lifted] = explorer.plots;
    const { values } = explorer;
    const units = [1, 2].map((k) => {
      const angle = (values[`angle${k}`] * Math.PI) / 180;
      const w = [Math.cos(angle), Math.sin(angle)].map((part) => sharpness * part);
      return { w, b: -sharpness * values[`offset${k}`] };
    });
    /** @param {number[]} x */
    const lift = (x) => units.map((unit) => sigmoid(score(unit, x)));
    const U = X.map(lift);
    const last = /** @type {import("web/maths/model.js").Model} */ (fit(U, y, 1, l2));

    measured.regions(last, 0.5, lift);
    measured.outline(units[0], ["dashed"]);
    measured.outline(units[1], ["guide"]);
    measured.points(X, y);
    lifted.regions({ w: last.w, b: last.b });
    lifted.points(U, y);
    const { tn, tp } = confusion(last, U, y);
    return { right: `${tn + tp} of ${y.length}` };
  };
});
