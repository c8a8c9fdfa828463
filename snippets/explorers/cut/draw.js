// One feature, and a cut that the reader places.

import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ x: number[], y: number[] }} */
  const { x, y } = explorer.data;
  const points = x.map((size, i) => [size, y[i]]);
  plot.classes = ["benign", "malignant"];
  explorer.sweeps(([cut]) => ({ cut }));

  return () => {
    const { cut } = explorer.values;
    const wrong = points.filter(([size, label]) => Number(size >= cut) !== label);
    plot.regions({ w: [1, 0], b: -cut });
    plot.points(points, y);
    for (const point of wrong) plot.mark(point, "wrong");
    plot.mark([cut, 0.5], "grip");
    return { rule: `x ≥ ${fixed(cut, 1)}`, right: `${y.length - wrong.length} of ${y.length}` };
  };
});
