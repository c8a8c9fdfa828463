// Two overlapping classes, and a cut that the reader places.

import { fixed, percent } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {Record<string, number[]>} */
  const { x, rings, crosses, right, found } = explorer.data;
  const best = right.indexOf(Math.max(...right));
  explorer.sweeps(([cut]) => ({ cut }));

  return () => {
    const { cut, reveal } = explorer.values;
    const at = x.findIndex((place) => place > cut - 0.01);
    for (const [label, heights] of [rings, crosses].entries()) {
      const bell = x.map((place, i) => [place, heights[i]]);
      const tail = label ? bell.slice(0, at + 1) : bell.slice(at).reverse();
      plot.line([[tail[0][0], 0], ...tail, [cut, 0]], `tail class-${label}`);
      plot.line(bell, `bell class-${label}`);
    }
    if (reveal) plot.outline({ w: [1, 0], b: -x[best] }, ["dashed"]);
    plot.outline({ w: [1, 0], b: -cut }, ["boundary"]);
    plot.mark([cut, plot.at(0, 0.92)[1]], "grip");
    return {
      right: percent(right[at]),
      found: percent(found[at]),
      best: reveal ? `${fixed(x[best], 1)}, with ${percent(right[best])} right` : "hidden",
    };
  };
});
