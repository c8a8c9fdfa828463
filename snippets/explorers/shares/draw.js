// The share of class 1 and its weight move the cut. The weight also spoils the probabilities.

import { logit, sigmoid } from "web/maths/model.js";
import { fixed, percent } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

/** @param {number} x */
const bell = (x) => Math.exp(-(x ** 2) / 2) / Math.sqrt(2 * Math.PI);

/** The area under the bell to the right of x, in thin strips. @param {number} x */
function tail(x) {
  let area = 0;
  for (let at = x + 0.005; at < 8; at += 0.01) area += 0.01 * bell(at);
  return area;
}

explore(import.meta.url, (explorer) => () => {
  const [classes, reliability] = explorer.plots;
  const { apart } = explorer.data;
  const { q, r } = explorer.values;
  const model = { w: [apart], b: -(apart ** 2) / 2 + logit(q) + Math.log(r) };
  const cut = -model.b / apart;
  const total = 1 - q + r * q;

  classes.regions(model, 0.5, ([x]) => [x]);
  classes.graph((x) => ((1 - q) * bell(x)) / total, "bell class-0");
  classes.graph((x) => (r * q * bell(x - apart)) / total, "bell class-1");
  reliability.graph((p) => p, "guide");
  reliability.graph((p) => sigmoid(logit(p) - Math.log(r)), "curve");

  const [found, alarms] = [q * tail(cut - apart), (1 - q) * tail(cut)];
  return {
    cut: `x = ${fixed(cut)}`,
    recall: percent(found / q),
    precision: percent(found / (found + alarms)),
    accuracy: percent(found + 1 - q - alarms),
  };
});
