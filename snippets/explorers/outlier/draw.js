// One tumour moves, and least squares and logistic regression are both fitted again.

import { fit } from "web/maths/fit.js";
import { confusion, leastSquares, score, sigmoid } from "web/maths/model.js";
import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  explorer.drags("size", "label", ([size, height]) => [size, Number(height >= 0.5)]);

  return () => {
    const [plot] = explorer.plots;
    const { size, label } = explorer.values;
    /** @type {number[][]} */
    const [x, y] = [
      [...explorer.data.x, size],
      [...explorer.data.y, label],
    ];
    const X = x.map((value) => [value]);
    const line = leastSquares(x, y);
    // With a penalty and both classes, there is always a fit.
    const logistic = /** @type {import("web/maths/model.js").Model} */ (fit(X, y, 1, 1));

    /** @param {import("web/maths/model.js").Model} model @param {string} kind */
    function cut(model, kind) {
      const flat = Math.abs(model.w[0]) < 1e-9;
      const at = -model.b / model.w[0];
      if (!flat)
        plot.line(
          [
            [at, -1],
            [at, 2],
          ],
          kind,
        );
      const { tn, tp } = confusion(model, X, y);
      const rule = flat ? "no cut" : `1 if x ${model.w[0] > 0 ? "≥" : "≤"} ${fixed(at)}`;
      return `${rule}; ${tn + tp} right`;
    }

    plot.graph(() => 0.5, "guide");
    plot.graph((value) => score(line, [value]), "dashed");
    plot.graph((value) => sigmoid(score(logistic, [value])), "curve");
    const squares = cut({ w: line.w, b: line.b - 0.5 }, "dashed thin");
    const readouts = {
      squares,
      logistic: cut(logistic, "curve thin"),
      weight: fixed(logistic.w[0], 3),
    };
    plot.mark([size, label], "handle");
    plot.points(
      x.map((value, i) => [value, y[i]]),
      y,
    );
    return readouts;
  };
});
