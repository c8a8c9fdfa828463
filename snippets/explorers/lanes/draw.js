// A number and a category: one cut for all three species, or one for each.

import { explore } from "web/parts/explorer.js";
import { Plot } from "web/parts/plot.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ mass: number[], height: number[], y: number[], names: string[] }} */
  const { mass, height, y, names } = explorer.data;
  const birds = mass.map((x, i) => [x, height[i]]);
  plot.view.ynames = names;
  /** @param {number} up */
  const laneAt = (up) => Math.min(Math.max(Math.round(up), 0), names.length - 1);

  let held = -1; // the lane in which a drag began
  plot.svg.addEventListener("pointerdown", (event) => (held = laneAt(plot.under(event)[1])));
  explorer.sweeps(([cut]) => ({ [names[held]]: cut }));
  let before = names.map((name) => explorer.values[name]);

  return () => {
    let cuts = names.map((name) => explorer.values[name]);
    if (!explorer.values.apart) {
      const moved = cuts.find((cut, lane) => cut !== before[lane]) ?? cuts[0];
      for (const slider of explorer.sliders) slider.value = moved;
      cuts = cuts.map(() => moved);
    }
    before = cuts;

    for (const [lane, cut] of cuts.entries()) {
      const [low, high] = [lane - 0.5, lane + 0.5];
      for (const [label, end] of plot.view.xlim.entries()) {
        const corners = [cut, end, end, cut].map((x, k) => plot.pixel([x, k < 2 ? low : high]));
        plot.shape(Plot.path(corners), `region class-${label}`);
      }
      plot.line(
        [low, high].map((up) => [cut, up]),
        "boundary",
      );
    }
    /** @param {number[]} bird @param {number} i */
    const isWrong = ([x, up], i) => Number(x >= cuts[laneAt(up)]) !== y[i];
    plot.judged(birds, y, isWrong);
    for (const [lane, cut] of cuts.entries())
      if (explorer.values.apart || lane === 1) plot.mark([cut, lane], "grip");
    return { right: `${y.length - birds.filter(isWrong).length} of ${y.length}` };
  };
});
