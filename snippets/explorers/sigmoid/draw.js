// A disc on the sigmoid: a score goes in, and a probability comes out.

import { sigmoid } from "web/maths/model.js";
import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

const REGIONS = ["region class-0", "region class-1"];

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  plot.classes = ["benign", "malignant"];
  explorer.sweeps(([z]) => ({ z }));

  return () => {
    const { z } = explorer.values;
    const p = sigmoid(z);
    const [left, bottom] = plot.at(0, 0);
    if (explorer.data.decides) plot.regions({ w: [1, 0], b: 0 }, 0.5, undefined, REGIONS);
    plot.graph(sigmoid, "curve");
    plot.line(
      [
        [z, bottom],
        [z, p],
        [left, p],
      ],
      "guide",
    );
    plot.mark([z, p], "grip");
    return {
      p: fixed(p, 3),
      other: fixed(1 - p, 3),
      slope: fixed(p * (1 - p), 3),
      call: ["benign", "neither: a tie", "malignant"][1 + Math.sign(z)],
    };
  };
});
