// The shuttle's launches. Change one of them, and the curve is fitted again.

import { fit } from "web/maths/fit.js";
import { score, sigmoid } from "web/maths/model.js";
import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ x: number[], y: number[], circled: number, cold: number }} */
  const { x, y, circled, cold } = explorer.data;
  /** The classes overlap wherever one launch goes, so there is always a fit.
   * @param {number[]} degrees @param {number[]} labels */
  const fitted = (degrees, labels) =>
    /** @type {import("web/maths/model.js").Model} */ (
      fit(
        degrees.map((one) => [one]),
        labels,
      )
    );
  const real = fitted(x, y);
  explorer.drags("at", "label", ([at, height]) => [at, Number(height > 0.5)]);

  return () => {
    const { at, label } = explorer.values;
    const [degrees, labels] = [x.with(circled, at), y.with(circled, label)];
    const model = fitted(degrees, labels);
    plot.outline({ w: [1, 0], b: -cold }, ["guide"]);
    plot.outline(model, ["boundary"], 0.5, ([one]) => [one]);
    plot.graph((one) => sigmoid(score(real, [one])), "dashed thin");
    plot.graph((one) => sigmoid(score(model, [one])), "curve");
    plot.points(
      degrees.map((one, i) => [one, labels[i]]),
      labels,
    );
    plot.mark([at, label], "grip");
    const p = sigmoid(score(model, [cold]));
    return {
      cut: `${fixed(-model.b / model.w[0], 1)} °F`,
      cold: p > 0.9999 ? "over 0.9999" : fixed(p, 4),
    };
  };
});
