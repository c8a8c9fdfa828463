// Shading by probability, in steps of 0.1.

import { contours } from "../maths/contour.js";
import { logit, score } from "../maths/model.js";
import { element } from "./axes.js";
import { EVERYWHERE, Plot } from "./plot.js";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tenths) => logit(tenths / 10));

/**
 * Shade the plot, and draw the boundary over it.
 * @param {Plot} plot @param {import("../maths/model.js").Model} model @param {number} threshold
 * @param {(point: number[]) => number[]} toFeatures
 */
export function shade(plot, model, threshold, toFeatures) {
  /** @param {number} u @param {number} v */
  const height = (u, v) => score(model, toFeatures(plot.at(u, v)));
  const above = contours(height, LEVELS, model.w.length > 2 ? 48 : 4).map((rings) =>
    rings.map((ring) => `${Plot.path(ring.map(([u, v]) => plot.pixel(plot.at(u, v))))}Z`).join(""),
  );
  for (const [step, outer] of [EVERYWHERE, ...above].entries()) {
    const style = `--tint: ${(0.055 * Math.abs(step - 4.5)).toFixed(3)}`;
    const d = outer + (above[step] ?? "");
    plot.shapes.push(element("path", { class: `region class-${Number(step > 4)}`, style, d }));
  }
  plot.regions(model, threshold, toFeatures, ["boundary"]);
}
