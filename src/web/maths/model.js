// Logistic regression, as in the Python package `boundaries`. Tests hold the two together.

/** @typedef {{ w: number[], b: number, powers?: number[][] }} Model */

/** @param {number} z */
export function sigmoid(z) {
  const small = Math.exp(-Math.abs(z));
  return (z >= 0 ? 1 : small) / (1 + small);
}

/** @param {number} p */
export const logit = (p) => Math.log(p / (1 - p));

/**
 * ln(1 + exp(z)), with no overflow: the loss of a point that is z on the wrong side.
 * @param {number} z
 */
export const softplus = (z) => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));

/** @param {ArrayLike<number>} a @param {ArrayLike<number>} b */
export function dot(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

/**
 * The exponents of every term up to the degree, for one feature or two.
 * @param {number} features @param {number} degree
 */
export function allPowers(features, degree) {
  const powers = [];
  for (let d = 1; d <= degree; d++) {
    if (features === 1) powers.push([d]);
    else for (let k = 0; k <= d; k++) powers.push([d - k, k]);
  }
  return powers;
}

/** @param {number[]} x @param {number[]} exponents */
function term(x, exponents) {
  let product = 1;
  for (let i = 0; i < x.length; i++) for (let k = 0; k < exponents[i]; k++) product *= x[i];
  return product;
}

/** What the weights multiply. @param {number[]} x @param {number[][]} powers */
export const terms = (x, powers) => powers.map((exponents) => term(x, exponents));

/** @param {Model} model @param {number[]} x */
export function score({ w, b, powers }, x) {
  let total = 0;
  for (let j = 0; j < w.length; j++) total += w[j] * (powers ? term(x, powers[j]) : x[j]);
  return total + b;
}

/** A tie goes to class 1. @param {Model} model @param {number[]} x */
export const predict = (model, x, threshold = 0.5) => Number(score(model, x) >= logit(threshold));

/** The signed distance from a straight boundary. @param {Model} model @param {number[]} x */
export function distance(model, x) {
  const length = Math.hypot(...model.w);
  return length ? score(model, x) / length : Number.NaN;
}

/** @param {Model} model @param {number[][]} X @param {number[]} y */
export function confusion(model, X, y, threshold = 0.5) {
  const counts = [0, 0, 0, 0];
  for (const [i, x] of X.entries()) counts[2 * y[i] + predict(model, x, threshold)]++;
  const [tn, fp, fn, tp] = counts;
  const shares = { accuracy: (tn + tp) / y.length, precision: tp / (tp + fp) };
  return { tn, fp, fn, tp, ...shares, recall: tp / (tp + fn), falsePositiveRate: fp / (fp + tn) };
}

/** @param {Model} model @param {number[][]} X @param {number[]} y */
export const logLoss = (model, X, y) =>
  mean(X.map((x, i) => softplus((1 - 2 * y[i]) * score(model, x))));

/**
 * A straight model after one step of gradient descent.
 * @param {Model} model @param {number[][]} X @param {number[]} y @param {number} rate
 */
export function descend(model, X, y, rate) {
  const errors = X.map((x, i) => sigmoid(score(model, x)) - y[i]);
  const w = model.w.map((weight, j) => weight - rate * mean(X.map((x, i) => errors[i] * x[j])));
  return { w, b: model.b - rate * mean(errors) };
}

/** The least squares line. @param {number[]} x @param {number[]} y */
export function leastSquares(x, y) {
  const centred = x.map((value) => value - mean(x));
  const slope = dot(centred, y) / dot(centred, centred);
  return { w: [slope], b: mean(y) - slope * mean(x) };
}
