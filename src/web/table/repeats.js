// Terms that follow from others. A penalty shares one effect among them, so no one weight can be read.

import { inner } from "../maths/algebra.js";
import { listed } from "./remarks.js";

const LEFT = 1e-3; // of a term's variance, that the others do not explain

/** Each group of terms that follow from each other, by their places.
 * @param {ArrayLike<number>[]} terms Each one's value in every row. */
export function repeated(terms) {
  const units = terms.map((term) => {
    const unit = new Float64Array(term);
    const mean = inner(unit, new Float64Array(unit.length).fill(1)) / unit.length;
    for (let i = 0; i < unit.length; i++) unit[i] -= mean;
    const length = Math.sqrt(inner(unit, unit)) || 1;
    for (let i = 0; i < unit.length; i++) unit[i] /= length;
    return unit;
  });
  // Eliminating among the correlations leaves, in a row that comes to nothing, what it is made of.
  const rows = units.map((a, i) => [
    ...units.map((b) => inner(a, b)),
    ...units.map((_, j) => +(i === j)),
  ]);
  /** @type {number[][]} */
  let groups = [];
  for (const [i, row] of rows.entries()) {
    if (row[i] > LEFT) {
      for (const later of rows.slice(i + 1)) {
        const factor = later[i] / row[i];
        for (const j of later.keys()) later[j] -= factor * row[j];
      }
      continue;
    }
    const own = [...terms.keys()].filter((j) => Math.abs(row[terms.length + j]) > 0.05);
    const linked = groups.filter((group) => group.some((j) => own.includes(j)));
    groups = groups.filter((group) => !linked.includes(group));
    if (own.length > 1) groups.push([...new Set([...linked.flat(), ...own])].sort((a, b) => a - b));
  }
  return groups;
}

/** @param {string[][]} groups The names of each group's columns. */
export const warning = (groups) =>
  groups
    .map(
      (names) =>
        `${listed([...new Set(names)])} repeat each other, so they share one effect, and no odds ratio of theirs can be read alone.`,
    )
    .join(" ");
