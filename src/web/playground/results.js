// What the playground says of a fitted model.

import { mean as average, confusion, logLoss } from "../maths/model.js";
import { fixed, percent } from "../numbers.js";
import { short } from "../table/labels.js";
import { bias, tally } from "../table/remarks.js";
import { repeated, warning } from "../table/repeats.js";

/** @typedef {import("../maths/model.js").Model} Model */
/** @typedef {{ X: number[][], y: number[] }} Rows */

const POWERS = ["", "", "²", "³", "⁴", "⁵", "⁶"];

/** @param {number} value @param {number} digits */
const signed = (value, digits) =>
  `${value < 0 ? "−" : "+"}\u00a0${String(Number(Math.abs(value).toPrecision(digits))).replace("-", "−")}`;

/** @param {Model} model @param {string} letter @param {number} digits */
function polynomial({ w, b, powers = [] }, letter, digits) {
  const terms = powers.map((exponents, j) => {
    const factors = exponents.map((power, i) => (power ? letter + "₁₂"[i] + POWERS[power] : ""));
    return `${signed(w[j], digits)}\u00a0${factors.join("")}`;
  });
  return `z = ${[signed(b, digits), ...terms].join(" ").replace(/^\+\s|(?<=^−)\s/, "")}`;
}

/** The score. A line is given in the axes' own units, and a curve in those that the fit saw.
 * @param {Model} model @param {import("./address.js").Frame} frame */
export function equation(model, { mean, spread, view }) {
  const named =
    view.xlabel === "x₁" ? "" : `\nx₁ is ${short(view.xlabel)}, and x₂ is ${short(view.ylabel)}.`;
  if (model.w.length === 2) {
    const w = model.w.map((weight, i) => weight / spread[i]);
    const b = model.b - w[0] * mean[0] - w[1] * mean[1];
    // Far from the origin the terms nearly cancel, and need more digits.
    const far = Math.max(1, ...mean.map((centre, i) => Math.abs(centre) / spread[i]));
    return polynomial({ ...model, w, b }, "x", 4 + Math.floor(Math.log10(far))) + named;
  }
  if (`${mean},${spread}` === "0,0,1,1") return polynomial(model, "x", 4) + named;
  const scaled = mean.map((centre, i) => {
    const n = "₁₂"[i];
    return `u${n} = (x${n} ${signed(-centre, 15)}) / ${spread[i]}`;
  });
  return `${polynomial(model, "u", 4)}\n${scaled.join(" and ")}. ${named.trim()}`;
}

/** A round step along a column, within its spread. It is whole if the column's numbers are.
 * @param {number} spread @param {number[][]} rows @param {number} j */
export function roundStep(spread, rows, j) {
  const step = Number(`1e${Math.floor(Math.log10(spread))}`);
  return rows.every((row) => Number.isInteger(row[j])) ? Math.max(step, 1) : step;
}

/** What a gain in the score does to the odds. @param {number} gain */
export function ratio(gain) {
  const factor = Number(Math.exp(gain).toPrecision(3));
  return `×\u00a0${Math.abs(gain) > 9 ? factor.toExponential(0).replace("-", "−") : factor}`;
}

/** A straight model's odds ratios in words, and what would make a table's result mislead.
 * @param {Model | null} model @param {import("./address.js").Frame} frame @param {number[][]} points */
export function ownNotes(model, { spread, view, classes = [], lost = [0, 0] }, points) {
  const names = [view.xlabel, view.ylabel].map(short);
  const each = (model?.w ?? []).map((w, i) => {
    const step = roundStep(spread[i], points, i);
    return `${ratio((w * step) / spread[i])} for ${step} more of ${names[i]}`;
  });
  const groups = repeated([0, 1].map((j) => points.map((point) => point[j])));
  const used = tally(points.map((point) => point[2]));
  const odds = each.length ? `Odds ratios: ${each.join(", and ")}.` : "";
  return [odds, warning(groups.map(() => names)), bias(lost, used, classes[1])].join(" ").trim();
}

/** The readouts. @param {Model | null} model @param {Rows[]} parts Training, and held out.
 * @param {number} t */
export function scores(model, parts, t) {
  const each = parts.map(({ X, y }) =>
    model && y.length
      ? { ...confusion(model, X, y, t), n: y.length, loss: logLoss(model, X, y) }
      : null,
  );
  const [training, heldOut] = each.map((one) =>
    one ? `${percent(one.accuracy)} of ${one.n}` : "none",
  );
  /** @param {"tn" | "fp" | "fn" | "tp" | "loss"} name */
  function both(name, places = 0, words = "") {
    const [train, held] = each.map((one) => one && fixed(one[name], places));
    return train ? train + (held ? ` (${words}${held})` : "") : "none";
  }
  const counts = { tn: both("tn"), fp: both("fp"), fn: both("fn"), tp: both("tp") };
  const [train, held] = parts.map(({ y }) => y);
  const guess = Number(average(train) >= 0.5); // the commoner class of the training rows
  const guessing = percent(
    train.length ? average(held.map((y) => Number(y === guess))) : Number.NaN,
  );
  const corner = held.length ? "(held out)" : "";
  return { training, heldOut, guessing, corner, loss: both("loss", 3, "held out "), ...counts };
}
