// Two normal classes, Bayes' boundary between them, and one that is fitted to a sample.

import { fit } from "web/maths/fit.js";
import { score, sigmoid } from "web/maths/model.js";
import { percent } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

/** @typedef {import("web/maths/model.js").Model} Model */

// A spiral of places that is spread as a round normal cloud is, but evenly.
const PLACES = 2000;
const SPIRAL = Array.from({ length: PLACES }, (_, i) => {
  const [radius, angle] = [Math.sqrt(-2 * Math.log((i + 0.5) / PLACES)), i * 2.399963229728653];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
});

explore(import.meta.url, (explorer) => {
  /** @type {{ noise: number[][], y: number[], home: number[], powers: number[][] }} */
  const { noise, y, home, powers } = explorer.data;
  explorer.drags("m1", "m2");

  return () => {
    const [plot] = explorer.plots;
    const { m1, m2, s0, s1, s2, degree } = explorer.values;
    const clouds = [
      { m: home, s: [s0, s0] },
      { m: [m1, m2], s: [s1, s2] },
    ];
    /** @param {number} label @param {number[]} step */
    const place = (label, step) => step.map((e, k) => clouds[label].m[k] + clouds[label].s[k] * e);
    /** A part of class 1's log density less that of class 0, along each feature.
     * @param {(m: number, s: number) => number} part */
    const gain = (part) =>
      [0, 1].map((k) => part(clouds[1].m[k], clouds[1].s[k]) - part(home[k], s0));
    const rest = gain((m, s) => -(m ** 2) / (2 * s ** 2) - Math.log(s));
    const w = [...gain((m, s) => m / s ** 2), ...gain((_, s) => -0.5 / s ** 2)];
    const best = { w, b: rest[0] + rest[1], powers };
    const X = noise.map((step, i) => place(y[i], step));
    const fitted = /** @type {Model} */ (fit(X, y, degree, 0.1));

    let [least, made] = [0, 0];
    for (const x of [0, 1].flatMap((label) => SPIRAL.map((step) => place(label, step)))) {
      const p = sigmoid(score(best, x));
      least += Math.min(p, 1 - p) / (2 * PLACES);
      made += (score(fitted, x) >= 0 ? 1 - p : p) / (2 * PLACES);
    }
    plot.regions(best);
    plot.outline(fitted, ["dashed"]);
    plot.points(X, y);
    plot.mark([m1, m2], "handle");
    return { best: percent(least), fitted: percent(made) };
  };
});
