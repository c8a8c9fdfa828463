// The fit to a whole table. A column of numbers is standardised by the training rows. A category
// has a term of 0s and 1s for each value but its commonest.

import { fitColumns } from "../maths/fit.js";
import { repeated } from "../table/repeats.js";

/** @typedef {import("./address.js").Whole} Whole */
/** For numbers it is (x − mean) / spread. For a `value`, it is 1 where the column has that.
 * @typedef {{ column: number, value?: number, mean: number, spread: number }} Term */

/** @param {Term} term @param {number} x */
const termOf = ({ value, mean, spread }, x) =>
  value === undefined ? (x - mean) / spread : Number(x === value);

/** @param {Whole} whole @param {number} l2 */
function work({ columns, rows }, l2) {
  const [label, flag] = [columns.length, columns.length + 1];
  const train = rows.filter((row) => !row[flag]);
  /** For each category, how many training rows of each class have each value. */
  const tallies = columns.map(({ values = [] }, j) => {
    const counts = values.map(() => [0, 0]);
    for (const row of values.length ? train : []) counts[row[j]][row[label]]++;
    return counts;
  });
  const totals = tallies.map((counts) => counts.map(([no, yes]) => no + yes));
  const bases = totals.map((counts) => counts.indexOf(Math.max(...counts)));

  /** @type {Term[]} */
  const terms = [];
  for (const [column, { values }] of columns.entries()) {
    for (const [value, count] of totals[column].entries())
      if (count && value !== bases[column]) terms.push({ column, value, mean: 0, spread: 1 });
    if (values || train.every((row) => row[column] === train[0][column])) continue;
    const mean = train.reduce((sum, row) => sum + row[column], 0) / train.length;
    const squares = train.reduce((sum, row) => sum + (row[column] - mean) ** 2, 0);
    terms.push({ column, mean, spread: Math.sqrt(squares / train.length) });
  }

  const signs = Float64Array.from(train, (row) => 2 * row[label] - 1);
  const signed = terms.map((term) => signs.map((s, i) => s * termOf(term, train[i][term.column])));
  const model = new Set(signs).size < 2 ? "one class" : fitColumns([signs, ...signed], l2);
  const { w = [], b = 0 } = typeof model === "string" ? {} : model;
  /** What each column adds to the score. */
  const parts = columns.map(({ values }, j) => {
    const own = [...terms.keys()].filter((k) => terms[k].column === j);
    /** @param {number} x */
    const part = (x) => own.reduce((sum, k) => sum + (w[k] ?? 0) * termOf(terms[k], x), 0);
    if (values) {
      const each = values.map((_, value) => part(value));
      return (/** @type {number} */ x) =>
        each[Math.min(Math.max(Math.round(x), 0), each.length - 1)];
    }
    const [k] = own;
    const [slope, mean] = k in w ? [w[k] / terms[k].spread, terms[k].mean] : [0, 0];
    return (/** @type {number} */ x) => slope * (x - mean);
  });
  /** @param {number[]} row */
  const score = (row) => parts.reduce((sum, part, j) => sum + part(row[j]), b);
  const repeats = repeated(signed.map((term) => term.map((x, i) => x * signs[i])));
  return { model, terms, repeats, tallies, bases, parts, score, scores: rows.map(score) };
}

/** @typedef {ReturnType<typeof work>} Fitted */

/** @type {{ whole: Whole, l2: number, fitted: Fitted } | undefined} */
let latest;

/** @param {Whole} whole @param {number} l2 */
export function fitWhole(whole, l2) {
  if (latest?.whole !== whole || latest.l2 !== l2) latest = { whole, l2, fitted: work(whole, l2) };
  return latest.fitted;
}
