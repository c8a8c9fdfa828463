// The different values in a column, and which column is the label.

import { isMissing } from "./cells.js";

/** @typedef {import("./table.js").Table} Table */
/** A value, with its spellings and the lines that have it.
 * @typedef {{ name: string, spellings: string[], lines: number[], count: number }} Label */

export const BLANK = "(blank)";

/** A name as it is shown. @param {string} name */
export const short = (name) =>
  [...name].length > 40 ? `${[...name].slice(0, 39).join("")}…` : name;

/** "Yes" and "yes" are one value, and so are 1, +1 and 1.0. @param {string} cell */
const kind = (cell) => cell.toLowerCase().replace(/^\+?(-?\d+)([.,]0+)?$/, "$1");

/** Each value in a column, in order, unless there are too many.
 * @param {Table} table @param {number} column @param {number} most @returns {Label[]} */
export function labels({ rows, filled }, column, most) {
  /** @type {Map<string, number[]>} */
  const lines = new Map();
  for (const { line, cells } of rows) {
    const cell = cells.findIndex(Boolean) < cells.findLastIndex(Boolean) ? cells[column] : ""; // or it is a note
    if (cell) lines.get(cell)?.push(line) ?? lines.set(cell, [line]);
    if (lines.size > 10 * most) return [];
  }
  const cells = [...lines.keys()];
  const kinds = [...new Set(cells.map(kind))];
  if (kinds.length > most) return [];
  // Where only capitals tell the labels apart, as in AA and Aa, they count.
  const groups =
    kinds.length > 1
      ? kinds.map((one) => cells.filter((cell) => kind(cell) === one))
      : cells.map((cell) => [cell]);
  // A column that only ticks some rows has the rest as its other class.
  if (groups.length === 1 && filled.some((row) => !row[column])) {
    lines.set(
      "",
      rows.filter(({ cells }) => !cells[column]).map(({ line }) => line),
    );
    groups.push([""]);
  }
  return groups
    .map((spellings) => {
      const own = spellings.flatMap((cell) => lines.get(cell) ?? []);
      return { name: spellings[0] || BLANK, spellings, lines: own, count: own.length };
    })
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** The commonest first, but marks for a blank last. @param {Label[]} listed */
export const byPromise = (listed) =>
  [...listed].sort(
    (a, b) => Number(isMissing(a.name)) - Number(isMissing(b.name)) || b.count - a.count,
  );

/** The label's place, or -1 if the reader must say. Among three columns it is the last of those
 * with the fewest values. Among more, it must be the last, and the only one with few values.
 * @param {import("./columns.js").Column[]} columns */
export function plainLabel(columns) {
  const counts = columns.map(({ values }) => {
    if (values.some((each) => each.name === BLANK)) return 3.5; // as often a column of notes
    return values.length > 1 ? values.length : Infinity;
  });
  const fewest = counts.lastIndexOf(Math.min(...counts));
  const isAlone = counts.filter((count) => count <= 10).length === 1;
  const isSmall = columns.filter(({ ticked }) => ticked).length <= 3;
  return isSmall || (isAlone && fewest === columns.length - 1) ? fewest : -1;
}
