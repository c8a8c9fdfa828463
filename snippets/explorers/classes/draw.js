// Three classes, each with a score of its own. The highest wins.

import { dot } from "web/maths/model.js";
import { fixed, percent } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";
import { Plot } from "web/parts/plot.js";

/** The part of a convex shape where a straight score is 0 or more.
 * @param {number[][]} shape @param {(point: number[]) => number} lead */
const clipped = (shape, lead) =>
  shape.flatMap((from, i) => {
    const to = shape[(i + 1) % shape.length];
    const share = lead(from) / (lead(from) - lead(to));
    const crossing = from.map((value, axis) => value + share * (to[axis] - value));
    return [...(lead(from) >= 0 ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
  });

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  /** @type {{ X: number[][], y: number[], w: number[][], b: number[], names: string[] }} */
  const { X, y, w, b, names } = explorer.data;
  /** @param {number[]} bird */
  const scores = (bird) => w.map((weights, k) => dot(weights, bird) + b[k]);
  const regions = names.map((_, k) => {
    let shape = [plot.at(-1, -1), plot.at(2, -1), plot.at(2, 2), plot.at(-1, 2)];
    for (const other of names.keys())
      shape = clipped(shape, (point) => scores(point)[k] - scores(point)[other]);
    return `${Plot.path(shape.map((point) => plot.pixel(point)))}Z`;
  });
  const bars = /** @type {HTMLElement[]} */ ([...explorer.form.querySelectorAll(".share")]);
  /** @type {number[]} */
  const meeting = explorer.data.meeting;
  // No hand could stop on one point, so it draws the bird in.
  explorer.drags("length", "depth", (at) => (plot.nearest([meeting], at, 6) < 0 ? at : meeting));

  return () => {
    const rounded = [explorer.values.length, explorer.values.depth];
    const isTie = explorer.sliders.every(
      ({ range }, i) => Math.abs(rounded[i] - meeting[i]) <= Number(range.step) / 2,
    );
    const bird = isTie ? meeting : rounded;
    for (const [k, region] of regions.entries()) plot.shape(region, `region class-${k}`);
    plot.points(X, y);
    plot.shape(regions.join(""), "boundary");
    plot.mark(bird, "grip");
    const z = scores(bird);
    const powers = z.map((one) => Math.exp(one - Math.max(...z)));
    const p = powers.map((one) => one / powers.reduce((a, c) => a + c));
    for (const [k, bar] of bars.entries()) bar.style.setProperty("--share", `${100 * p[k]}%`);
    const cells = z.flatMap((one, k) => [
      [`z${k}`, fixed(one, 1)],
      [`p${k}`, percent(p[k])],
    ]);
    const call = isTie ? "a tie of all three" : names[z.indexOf(Math.max(...z))];
    return { ...Object.fromEntries(cells), call };
  };
});
