// Boundaries fitted to many samples, and the band that one sample gives. All come from the build.

import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

/** The weights and then the bias, as a model. @param {number[]} numbers */
const model = (numbers) => ({ w: numbers.slice(0, -1), b: numbers[numbers.length - 1] });

explore(import.meta.url, (explorer) => () => {
  const [plot] = explorer.plots;
  const { X, y, summaries, powers } = explorer.data;
  const { n, others } = explorer.values;
  const { lines, band, se, spread } = summaries[n];

  plot.outline({ ...model(band), powers }, ["band"]);
  for (const line of others ? lines.slice(1) : []) plot.outline(model(line), ["axes"]);
  plot.regions(model(lines[0]));
  plot.points(X.slice(0, n), y.slice(0, n));
  return { weight: fixed(lines[0][0]), se: fixed(se), spread: fixed(spread) };
});
