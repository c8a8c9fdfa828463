// Choosing a slice through a whole table that has a boundary to see.

import { logit } from "../maths/model.js";
import { evenly, median } from "../table/samples.js";

/** @typedef {import("./address.js").Whole} Whole */
/** @typedef {import("./address.js").Slice} Slice */
/** @typedef {import("./terms.js").Fitted} Fitted */

const SAMPLED = 1000; // rows, by which a slice is judged
const ENOUGH = 0.1; // of the rows, on each side of the line

/** Where a column's control can stop: up to 200 round values, and only whole ones if its are.
 * @param {Whole} whole @param {number} j */
export function stops({ rows }, j) {
  const cells = rows.map((row) => row[j]);
  const [low, high] = [Math.min(...cells), Math.max(...cells)];
  const power = Math.floor(Math.log10((high - low || 1) / 20));
  const step = Number(`1e${cells.every(Number.isInteger) ? Math.max(power, 0) : power}`);
  /** @param {number} steps */
  const value = (steps) => Number((steps * step).toPrecision(15));
  const [min, max] = [value(Math.floor(low / step)), value(Math.ceil(high / step))];
  /** @param {number} x */
  const snap = (x) => value(Math.round(x / step));
  return { min, max, step, snap };
}

/** The other columns at their usual values. If the boundary is then off to one side, they take
 * those of the row that brings it nearest to the middle. `share` is that of the rows on its
 * emptier side. @param {Whole} whole @param {Fitted} fitted @param {number[]} axes @param {number} t */
function through(whole, { parts, bases, score, scores }, axes, t) {
  const { columns, rows } = whole;
  const some = evenly(rows, SAMPLED);
  const snaps = columns.map(({ values }, j) => (values ? Math.round : stops(whole, j).snap));
  /** @param {number[]} row */
  const shown = (row) => parts[axes[0]](row[axes[0]]) + parts[axes[1]](row[axes[1]]);
  /** @param {number[]} row */
  function slice(row) {
    const at = snaps.map((snap, j) => snap(row[j]));
    const needed = logit(t) - score(at) + shown(at);
    const above = some.filter((each) => shown(each) >= needed).length / some.length;
    return { axes, at, share: Math.min(above, 1 - above) };
  }
  const usual = slice(columns.map((c, j) => (c.values ? bases[j] : median(some.map((r) => r[j])))));
  if (usual.share >= ENOUGH) return usual;
  const centre = some.reduce((sum, row) => sum + shown(row), 0) / some.length;
  const gaps = rows.map((row, i) => Math.abs(scores[i] - shown(row) + centre - logit(t)));
  const real = slice(rows[gaps.indexOf(Math.min(...gaps))]);
  return real.share > usual.share ? real : usual;
}

/** Through the two columns that move the score most, which are amounts if they can be.
 * @param {Whole} whole @param {Fitted} fitted @param {number} t @returns {Slice} */
export function opening(whole, fitted, t) {
  const { columns, rows } = whole;
  const some = evenly(rows, SAMPLED);
  const sway = fitted.parts.map((part, j) => {
    const added = some.map((row) => part(row[j]));
    const mean = added.reduce((a, b) => a + b) / added.length;
    return added.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  });
  const order = [...columns.keys()].sort((a, b) => sway[b] - sway[a]);
  const amounts = order.filter(
    (j) => !columns[j].values && new Set(some.map((r) => r[j])).size > 5,
  );
  const pairs = [amounts, [...amounts.slice(0, 1), ...order], order]
    .map((listed) => [...new Set(listed)].slice(0, 2))
    .filter((pair) => pair.length === 2);
  let best = through(whole, fitted, pairs[0], t);
  for (const pair of pairs.slice(1)) {
    const other = best.share < ENOUGH ? through(whole, fitted, pair, t) : best;
    if (other.share > best.share) best = other;
  }
  return { axes: best.axes, at: best.at };
}
