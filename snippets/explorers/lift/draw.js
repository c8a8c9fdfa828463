// A conic, beside the straight line that it becomes among the new features.

import { confusion, terms } from "web/maths/model.js";
import { sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  for (const [name, values] of Object.entries(explorer.data.shapes)) {
    explorer.onPress(name, () => explorer.set(values));
  }

  return () => {
    const [measured, lifted] = explorer.plots;
    /** @type {{ X: number[][], y: number[] }} */
    const { X, y } = explorer.data;
    const { w1, w2, b, power } = explorer.values;
    const model = {
      w: [w1, w2],
      b,
      powers: [
        [2, 0],
        [0, power],
      ],
    };
    const second = power === 2 ? "x₂²" : "x₂";

    measured.regions(model);
    measured.points(X, y);
    lifted.view = {
      ...lifted.view,
      ylim: (power === 2 ? lifted : measured).view.xlim,
      ylabel: `u₂ = ${second}`,
    };
    lifted.regions({ w: model.w, b });
    lifted.points(
      X.map((x) => terms(x, model.powers)),
      y,
    );
    const { tn, tp } = confusion(model, X, y);
    return {
      curved: `z = ${sum([w1, w2, b], ["x₁²", second, ""])}`,
      flat: `z = ${sum([w1, w2, b], ["u₁", "u₂", ""])}`,
      right: `${tn + tp} of ${y.length}`,
    };
  };
});
