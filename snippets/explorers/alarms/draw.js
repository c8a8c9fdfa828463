// Sliding the boundary trades missed cancers for false alarms.

import { confusion, logit, predict, score, sigmoid } from "web/maths/model.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ model: import("web/maths/model.js").Model, X: number[][], y: number[] }} */
  const { model, X, y } = explorer.data;
  plot.classes = explorer.data.names;
  explorer.sweeps((point) => ({ t: sigmoid(score(model, point)) }));

  return () => {
    const { t } = explorer.values;
    const [, height] = plot.at(0, 0.9);
    plot.regions(model, t);
    plot.judged(X, y, (x, i) => y[i] !== predict(model, x, t));
    plot.mark([(logit(t) - model.b - model.w[1] * height) / model.w[0], height], "grip");
    const { fn, fp, tn, tp } = confusion(model, X, y, t);
    return { fn: `${fn} of ${fn + tp}`, fp: `${fp} of ${fp + tn}` };
  };
});
