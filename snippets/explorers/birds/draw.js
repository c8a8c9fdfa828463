// A few penguins. Move any one, and the boundary is fitted again.

import { fit } from "web/maths/fit.js";
import { confusion, score, sigmoid } from "web/maths/model.js";
import { draggable } from "web/parts/drag.js";
import { explore } from "web/parts/explorer.js";
import { shade } from "web/parts/shading.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ X: number[][], y: number[], mean: number[], spread: number[], l2: number }} */
  const { X, y, mean, spread, l2 } = explorer.data;
  let circled = X.length - 1;
  plot.classes = explorer.data.names;

  /** @param {number} index @param {number[]} to */
  function move(index, [across, up]) {
    circled = index;
    explorer.set({ across, up });
  }
  /** A tap circles the bird under it, or else brings the circled one. @param {number[]} at */
  function tap(at) {
    const index = plot.nearest(X, at);
    if (index < 0) move(circled, at);
    else move(index, X[index]);
  }
  draggable(plot, { points: () => X, move, tap });

  return () => {
    X[circled] = [explorer.values.across, explorer.values.up];
    /** @param {number[]} point */
    const scaled = (point) => point.map((value, i) => (value - mean[i]) / spread[i]);
    // With a penalty and both classes, there is always a fit.
    const model = /** @type {import("web/maths/model.js").Model} */ (fit(X.map(scaled), y, 1, l2));
    shade(plot, model, 0.5, scaled);
    plot.mark(X[circled], "handle");
    plot.points(X, y);
    const { tn, tp } = confusion(model, X.map(scaled), y);
    const p = sigmoid(score(model, scaled(X[circled])));
    return { chance: `${Math.round(100 * p)}% Chinstrap`, right: `${tn + tp} of ${y.length}` };
  };
});
