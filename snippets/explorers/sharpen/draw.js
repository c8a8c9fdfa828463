// One boundary, made ever surer by multiplying all its parameters.

import { distance, logit, logLoss, score, sigmoid } from "web/maths/model.js";
import { fixed, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";
import { shade } from "web/parts/shading.js";

const SURE = 0.9;

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ X: number[][], y: number[], w: number[], b: number }} */
  const { X, y, w, b } = explorer.data;
  const length = Math.hypot(...w);
  explorer.sweeps((point) => ({
    k: logit(SURE) / length / Math.max(distance({ w, b }, point), 1e-3),
  }));

  return () => {
    const { k } = explorer.values;
    const model = { w: w.map((weight) => k * weight), b: k * b };
    shade(plot, model, 0.5, (point) => point);
    plot.outline(model, ["dashed thin"], SURE);
    plot.points(X, y);
    const along = (logit(SURE) - model.b) / (k * length ** 2);
    plot.mark([along * w[0] - 0.7, along * w[1] + 0.7], "grip");
    const doubt = Math.max(...X.map((x, i) => sigmoid((1 - 2 * y[i]) * score(model, x))));
    const loss = logLoss(model, X, y);
    return {
      score: sum([...model.w, model.b], ["x₁", "x₂", ""]),
      least: doubt < 1e-5 ? "over 99.999%" : `${fixed(100 * (1 - doubt), 3)}%`,
      loss: loss > 1e-4 ? fixed(loss, 4) : loss.toExponential(1).replace("e-", "e−"),
    };
  };
});
