// The reader picks a degree by the training points, and then sees how it does on new ones.

import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  const [plane, errors] = explorer.plots;
  const { X, y, fresh, models, training, heldOut } = explorer.data;
  explorer.sweeps(([degree]) => ({ degree }), errors);
  explorer.sweeps((point) => ({ degree: 0.5 + (6 * plane.pixel(point)[0]) / plane.width }));
  /** @param {number[]} shares */
  const curve = (shares) => shares.map((share, i) => [i + 1, share]);

  return () => {
    const { degree, reveal } = explorer.values;
    const at = degree - 1;
    plane.regions(models[at]);
    errors.line(curve(training), "dashed");
    if (reveal) {
      plane.points(fresh.X, fresh.y, "held-out");
      errors.line(curve(heldOut), "curve");
      errors.mark([degree, heldOut[at]], "dot");
    }
    plane.points(X, y);
    errors.mark([degree, training[at]], "grip");
    return {
      training: `${fixed(training[at], 1)}%`,
      heldOut: reveal ? `${fixed(heldOut[at], 1)}%` : "hidden",
    };
  };
});
