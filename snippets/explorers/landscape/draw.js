// A loss over the weight and the bias, beside the curve that they make.

import { mean, score, sigmoid, softplus } from "web/maths/model.js";
import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

/** @typedef {(z: number, y: number) => number} OfAPoint */
/** @type {{ cost: OfAPoint, slope: OfAPoint }[]} The log loss, and then squared error. */
const LOSSES = [
  { cost: (z, y) => softplus(y ? -z : z), slope: (z, y) => sigmoid(z) - y },
  {
    cost: (z, y) => (sigmoid(z) - y) ** 2,
    slope: (z, y) => 2 * (sigmoid(z) - y) * sigmoid(z) * sigmoid(-z),
  },
];

explore(import.meta.url, (explorer) => {
  /** @type {{ x: number[], y: number[], contours: number[][][][], rate: number, steps: number }} */
  const { x, y, contours, rate, steps } = explorer.data;
  explorer.drags("w", "b");

  return () => {
    const [map, curve] = explorer.plots;
    const { w, b, squared, descend } = explorer.values;
    const { cost, slope } = LOSSES[squared];
    /** @param {number[]} at */
    const loss = (at) => mean(x.map((xi, i) => cost(at[0] * xi + at[1], y[i])));
    /** @param {number[]} at */
    function gradient(at) {
      const slopes = x.map((xi, i) => slope(at[0] * xi + at[1], y[i]));
      return [mean(slopes.map((s, i) => s * x[i])), mean(slopes)];
    }
    const path = [[w, b]];
    for (let i = 0; descend && i < steps; i++) {
      path.push(gradient(path[i]).map((s, k) => path[i][k] - rate * s));
    }
    const end = path[path.length - 1];

    for (const line of contours[squared]) map.line(line, "axes");
    map.line(path, "curve");
    map.mark([w, b], "handle");
    map.mark(end, "dot");
    const model = { w: [w], b };
    curve.regions(model, 0.5, ([across]) => [across]);
    curve.graph((across) => sigmoid(score(model, [across])), "curve");
    curve.points(
      x.map((xi, i) => [xi, y[i]]),
      y,
    );
    return {
      lowest: fixed(explorer.data.lowest[squared], 2),
      loss: fixed(loss([w, b]), 2),
      slope: fixed(Math.hypot(...gradient([w, b])), 3),
      end: descend ? fixed(loss(end), 2) : "not taken",
    };
  };
});
