// From the rows that were kept to what the playground shows: points, or a whole table.

import { codes, UNFILLED } from "./columns.js";
import { short } from "./labels.js";
import { tally } from "./remarks.js";
import { median } from "./samples.js";
import { heldOut } from "./split.js";

/** @typedef {import("./columns.js").Column} Column */
/** @typedef {Pick<import("../playground/address.js").State, "points" | "own" | "whole"> & { summary: string }} Opened */

/** @param {number[]} values */
function isFlat(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return !(high - low > 1e-9 * Math.max(Math.abs(low), Math.abs(high), 1e-6));
}

/** A column's window, and how the fit standardises it. @param {number[]} values */
function measure(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const mean = values.reduce((a, b) => a + b) / values.length;
  const spread = Math.sqrt(values.reduce((a, b) => a + (b - mean) ** 2, 0) / values.length);
  /** To the spread's third digit. @param {number} value */
  const tidy = (value) => Number(value.toFixed(Math.max(2 - Math.floor(Math.log10(spread)), 0)));
  const margin = 0.06 * (high - low);
  return {
    limits: [low - margin, high + margin].map(tidy),
    mean: tidy(mean),
    spread: tidy(spread),
  };
}

/** Put the training rows' median in each gap. @param {number[][]} rows @param {number} j */
function fill(rows, j) {
  const known = rows.filter((row) => !row.at(-1) && row[j] !== UNFILLED).map((row) => row[j]);
  const middle = median(known);
  for (const row of rows) if (row[j] === UNFILLED) row[j] = middle;
}

/** A column of a whole table. Its codes in the rows are closed up, to leave out unused values.
 * @param {Column} column @param {number} j @param {number[][]} rows */
function describe(column, j, rows) {
  const [name, cells] = [column.name, rows.map((row) => row[j])];
  if (column.kind === "numbers") return { name, limits: measure(cells).limits };
  const present = [...new Set(cells)].sort((a, b) => a - b);
  for (const row of rows) row[j] = present.indexOf(row[j]);
  const { names } = codes(column);
  return { name, limits: [-0.5, present.length - 0.5], values: present.map((i) => names[i]) };
}

/** Two columns of numbers make points, which can be edited. Or else it says what to choose instead.
 * @param {import("./read.js").Reading} reading
 * @param {ReturnType<typeof import("./columns.js").sift>} sifted @param {boolean} split
 * @returns {Omit<Opened, "summary"> & { repeats: number } | import("./read.js").Question} */
export function pictureOf({ features, classes: { name: label, called: classes } }, sifted, split) {
  const found = sifted.kept.map(({ point }) => point);
  const empty = tally(found.map((row) => row.at(-1))).indexOf(0);
  if (empty >= 0) return { text: `No row of “${short(classes[empty])}” can be used.` };
  const { held, repeats } = split ? heldOut(found) : { held: [], repeats: 0 };
  const rows = found.map((row, i) => [...row, held[i] ?? 0]);
  for (const [j, { kind, gaps, name }] of features.entries()) {
    if (kind === "numbers" && gaps === "keep") fill(rows, j);
    if (kind === "numbers" && isFlat(rows.map((row) => row[j])))
      return {
        text: `The numbers in “${short(name)}” are all the same, or nearly. Untick that column.`,
      };
  }
  const about = { classes, label, lost: tally(sifted.omitted.map(({ y }) => y)) };
  if (features.length > 2 || features.some(({ kind }) => kind !== "numbers")) {
    const columns = features.map((column, j) => describe(column, j, rows));
    return { whole: { columns, ...about, left: sifted.omitted.length, rows }, points: [], repeats };
  }
  const [x, y] = [0, 1].map((j) => measure(rows.map((row) => row[j])));
  const [xlabel, ylabel] = features.map(({ name }) => name);
  const view = { xlim: x.limits, ylim: y.limits, xlabel, ylabel };
  const own = { view, mean: [x.mean, y.mean], spread: [x.spread, y.spread], ...about };
  return { own, points: rows, repeats };
}
