// A hidden model, which answers at whichever nodes the reader passes over.

import { predict } from "web/maths/model.js";
import { explore } from "web/parts/explorer.js";
import { grips } from "web/parts/grips.js";

const REACH = 30; // pixels from the disc

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  const { model } = explorer.data;
  const disc = [[29, 44]];
  /** @type {Map<string, number[]>} Everywhere that the disc has been, in pixels. */
  const visited = new Map();
  const moved = () => explorer.update();
  const showGrip = grips(plot, disc, { names: ["The disc"], steps: [1, 4], moved });

  return () => {
    const { side, all, reveal } = explorer.values;
    visited.set(String(disc), plot.pixel(disc[0]));
    const trail = [...visited.values()];
    const cells = Array.from({ length: side ** 2 }, (_, k) => [k % side, Math.floor(k / side)]);
    const nodes = cells.map(([i, j]) => plot.at((i + 0.5) / side, (j + 0.5) / side));
    const answers = nodes.map((node) => {
      const [x, y] = plot.pixel(node);
      const isAsked = all || trail.some(([u, v]) => (u - x) ** 2 + (v - y) ** 2 < REACH ** 2);
      return isAsked ? predict(model, node) : -1;
    });
    const [width, height] = [plot.width / side, plot.height / side];
    for (const label of [0, 1]) {
      const own = cells.filter((_, k) => answers[k] === label);
      const squares = own.map(
        ([i, j]) => `M${i * width} ${plot.height - j * height}h${width}v${-height}h${-width}z`,
      );
      plot.shape(squares.join(""), `region class-${label}`);
    }
    plot.points(nodes, answers);
    if (reveal) plot.outline(model, ["boundary"]);
    showGrip();
    return {
      here: predict(model, disc[0]) ? "buys" : "does not buy",
      asked: `${answers.filter((answer) => answer >= 0).length} of ${side ** 2}`,
    };
  };
});
