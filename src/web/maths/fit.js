// The best fit, by the methods of `boundaries.fitting` and `boundaries.separation`, which
// explain them.

import { addTo, combine, factor, inner, solveNormal, transpose } from "./algebra.js";
import { allPowers, dot, sigmoid, softplus, terms } from "./model.js";

const PATIENCE = 16;

/** @typedef {"one class" | "separable" | "rounding"} Obstacle */

/**
 * The model with the least summed log loss plus l2 / 2 * |w|², or the reason there is none.
 * It is `oneOfMany` where the points leave some of the weights free.
 * @param {number[][]} X @param {number[]} y
 * @returns {import("./model.js").Model & { oneOfMany: boolean } | Obstacle}
 */
export function fit(X, y, degree = 1, l2 = 0) {
  if (new Set(y).size < 2) return "one class";
  const powers = allPowers(X[0].length, degree);
  // With the rows of class 0 negated, a row times theta is that point's margin.
  const rows = X.map((x, i) => [1, ...terms(x, powers)].map((term) => (y[i] ? term : -term)));
  const found = fitColumns(transpose(rows), l2);
  return typeof found === "string" ? found : { ...found, powers };
}

/**
 * The same, for any terms.
 * @param {Float64Array[]} columns The bias's first, and each negated in the rows of class 0.
 * @param {number} l2 @returns {{ w: number[], b: number, oneOfMany: boolean } | Obstacle}
 */
export function fitColumns(columns, l2) {
  let isSeparable = () => false;
  let kept = [...columns.keys()];
  if (l2 === 0) {
    const independent = factor(unitRows(columns), 1e-11);
    isSeparable = () => separable(transpose(factor(independent.q).q));
    kept = independent.kept;
  }
  const found = newton(
    kept.map((j) => columns[j]),
    l2,
    isSeparable,
  );
  if (typeof found === "string") return found;
  const oneOfMany = kept.length < columns.length;
  const [b, ...w] = oneOfMany ? smallest(found, kept, columns) : found;
  return { w, b, oneOfMany };
}

/** @param {Float64Array[]} columns */
function unitRows(columns) {
  const lengths = columns[0].map((_, i) => Math.hypot(...columns.map((column) => column[i])));
  return columns.map((column) => column.map((value, i) => value / lengths[i]));
}

/**
 * Of all the parameters that give the points the same scores, the smallest,
 * when each is measured against the size of its column.
 * @param {number[]} found The weights of the `kept` columns.
 * @param {number[]} kept @param {Float64Array[]} columns
 */
function smallest(found, kept, columns) {
  const typical = columns.map((column) => {
    const sizes = column.map(Math.abs).sort();
    return sizes[sizes.length >> 1] || sizes[sizes.length - 1] || 1;
  });
  const scaled = unitRows(columns.map((column, j) => column.map((value) => value / typical[j])));
  const lengths = scaled.map((column) => Math.hypot(...column) || 1);
  const sizes = typical.map((size, j) => size * lengths[j]);
  // Only the part of the parameters that lies along the rows changes a score.
  const { q } = factor(kept.map((j) => scaled[j]));
  const spanning = q.map((unit) =>
    Float64Array.from(scaled, (c, j) => inner(unit, c) / lengths[j]),
  );
  const along = factor(factor(spanning).q).q;
  const theta = Float64Array.from(sizes, (size, j) => size * (found[kept.indexOf(j)] ?? 0));
  const least = combine(
    along,
    along.map((unit) => inner(unit, theta)),
  );
  return sizes.map((size, j) => least[j] / size);
}

/**
 * @param {Float64Array[]} columns @param {number} l2
 * @param {() => boolean} isSeparable Slow, so it is asked only when the steps do not settle.
 * @returns {number[] | Obstacle}
 */
function newton(columns, l2, isSeparable) {
  const n = columns[0].length;
  /** @param {number[]} theta */
  const loss = (theta) =>
    combine(columns, theta).reduce((total, margin) => total + softplus(-margin), 0) +
    (l2 / 2) * dot(theta.slice(1), theta.slice(1));

  let theta = columns.map(() => 0);
  const weighted = columns.map(() => new Float64Array(n + columns.length));
  for (let count = 0; count < 500; count++) {
    const margins = combine(columns, theta);
    if (l2 === 0 && margins.every((margin) => margin > 0)) return "separable";
    if (count === PATIENCE && isSeparable()) return "separable";
    const wrong = margins.map((margin) => sigmoid(-margin));
    const roots = margins.map((margin, i) => Math.sqrt(wrong[i] * sigmoid(margin)));
    for (const [j, column] of columns.entries()) {
      for (let i = 0; i < n; i++) weighted[j][i] = column[i] * roots[i];
      weighted[j][n + j] = j ? Math.sqrt(l2) : 0;
    }
    const downhill = columns.map((column, j) => inner(column, wrong) - (j ? l2 * theta[j] : 0));
    const step = solveNormal(weighted, downhill);
    const change = combine(columns, step).map(Math.abs);
    /** @param {number} share */
    const along = (share) => theta.map((value, j) => value + share * step[j]);
    if (change.every((size, i) => size < 1e-5 * (1 + Math.abs(margins[i])))) return along(1);

    const longest = change.reduce((a, b) => Math.max(a, b));
    const before = longest > 1 ? loss(theta) : 0;
    if (!Number.isFinite(longest)) break;
    let share = 1;
    while (share * longest > 1 && loss(along(share)) > before) share /= 2;
    theta = along(share);
  }
  return isSeparable() ? "separable" : "rounding";
}

/** Whether no positive multiples of these rows cancel. @param {Float64Array[]} pulls */
function separable(pulls) {
  const base = combine(pulls, Array(pulls.length).fill(1));
  /** @type {{ pull: Float64Array, extra: number }[]} */
  const chosen = [];
  for (let shortest = Number.POSITIVE_INFINITY; ; ) {
    const total = base.slice();
    for (const { pull, extra } of chosen) addTo(total, extra, pull);
    const length = Math.hypot(...total);
    if (length < 0.5) return false;
    const along = pulls.map((pull) =>
      chosen.some((c) => c.pull === pull) ? 0 : inner(pull, total),
    );
    const least = Math.min(...along);
    if (least > -1e-10 * length || length >= shortest) return true;
    shortest = length;
    chosen.push({ pull: pulls[along.indexOf(least)], extra: 0 });
    while (chosen.length) {
      const columns = chosen.map((c) => c.pull);
      const best = solveNormal(
        columns,
        columns.map((pull) => -inner(pull, base)),
      );
      const reach = chosen.map((c, k) => (best[k] < 0 ? c.extra / (c.extra - best[k]) : 1));
      const share = Math.min(...reach);
      for (const [k, c] of chosen.entries()) c.extra += share * (best[k] - c.extra);
      if (share >= 1) break;
      chosen.splice(reach.indexOf(share), 1);
    }
  }
}
