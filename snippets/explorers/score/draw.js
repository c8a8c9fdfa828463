// One feature: the weight, the bias and the threshold move the sigmoid and the cut.

import { confusion, logit, score, sigmoid } from "web/maths/model.js";
import { fixed, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => () => {
  const [plot] = explorer.plots;
  /** @type {{ x: number[], y: number[] }} */
  const { x, y } = explorer.data;
  const { w, b, t } = explorer.values;
  const model = { w: [w], b };

  plot.regions(model, t, ([size]) => [size]);
  plot.graph(() => t, "guide");
  plot.graph((size) => sigmoid(score(model, [size])), "curve");
  plot.points(
    x.map((size, i) => [size, y[i]]),
    y,
  );
  // Counted in tenths, as the sliders move, a tie is not lost to rounding.
  const exact = t === 0.5 ? { w: [Math.round(10 * w)], b: Math.round(10 * b) } : model;
  const { tn, tp } = confusion(
    exact,
    x.map((size) => [size]),
    y,
    t,
  );
  return {
    score: `z = ${sum([w, b], ["x", ""])}`,
    boundary: w ? `x = ${fixed((logit(t) - b) / w)}` : "none",
    probability: fixed(sigmoid(score(model, [3]))),
    right: `${tn + tp} of ${y.length}`,
  };
});
