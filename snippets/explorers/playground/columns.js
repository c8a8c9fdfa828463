// From a table and the reader's choice of columns to the playground's points.

import { isMissing, isNumber, number, unit } from "./cells.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Row} Row */
/** A label, with its spellings and how many rows have it. @typedef {{ name: string, spellings: string[], count: number }} Label */
/**
 * @typedef {object} Choice
 * @property {number} across
 * @property {number} up
 * @property {number} label
 * @property {import("./cells.js").Mark} mark
 * @property {Map<string, number>} classes The class, 0 or 1, of each spelling of a label that has one.
 * @property {Map<number, boolean>} used By line: the rows that the reader has kept or left out.
 */
/** A row that is left out. `column` is that of the cell which would have to change.
 * @typedef {{ row: Row, why: "unticked" | "long" | "cell" | "label", column: number }} Omission */

const MAX_CLASSES = 50;
const BLANK = "(blank)";

/** @param {string} name */
export const short = (name) =>
  [...name].length > 40 ? `${[...name].slice(0, 39).join("")}…` : name;

/** "Yes" and "yes" are one class, and so are 1, +1 and 1.0. @param {string} cell */
const kind = (cell) => cell.toLowerCase().replace(/^\+?(-?\d+)([.,]0+)?$/, "$1");

/** Each label in a column, in order, unless there are too many.
 * @param {Table} table @param {number} column @returns {Label[]} */
export function labels({ filled }, column) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { [column]: cell } of filled) if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const cells = [...counts.keys()];
  const kinds = [...new Set(cells.map(kind))];
  if (kinds.length > MAX_CLASSES) return [];
  // Where only capitals tell the labels apart, as in AA and Aa, they count.
  const groups =
    kinds.length > 1
      ? kinds.map((one) => cells.filter((cell) => kind(cell) === one))
      : cells.map((cell) => [cell]);
  // A column that only ticks some rows has the rest as its other class.
  const blanks = filled.length - (counts.get(cells[0]) ?? 0);
  if (groups.length === 1 && blanks) groups.push([""]);
  return groups
    .map((spellings) => {
      const count = spellings.reduce((sum, cell) => sum + (counts.get(cell) ?? blanks), 0);
      return { name: spellings[0] || BLANK, spellings, count };
    })
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** The commonest first, but marks for a blank last. @param {Label[]} listed */
export const byPromise = (listed) =>
  [...listed].sort(
    (a, b) => Number(isMissing(a.name)) - Number(isMissing(b.name)) || b.count - a.count,
  );

/** The likeliest columns: the label has the fewest classes, and is the last such.
 * @param {Table} table */
export function guess(table) {
  const columns = [...table.names.keys()];
  const counts = columns.map((j) => {
    const listed = labels(table, j);
    if (listed.some(({ name }) => name === BLANK)) return 3.5; // as often a column of notes
    return listed.length > 1 ? listed.length : Infinity;
  });
  const label = counts.lastIndexOf(Math.min(...counts));
  const sample = table.filled.slice(0, 200);
  /** @param {number} j */
  const numeric = (j) => 2 * sample.filter((row) => isNumber(row[j] ?? "")).length > sample.length;
  /** @param {number} j */
  const numbersTheRows = (j) =>
    /\bid$|^column 1$|^unnamed/i.test(table.names[j]) ||
    sample.every((row, i) => +row[j] === +sample[0][j] + i);
  /** @param {number} j */
  const merit = (j) => Number(numeric(j)) * (numbersTheRows(j) ? 1 : 2);
  const [across = 0, up = 0] = columns
    .filter((j) => j !== label)
    .sort((a, b) => merit(b) - merit(a));
  return { across: Math.min(across, up), up: Math.max(across, up), label };
}

/** A column's window, and how the fit standardises it. @param {number[]} values @param {string} name */
function measure(values, name) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (high - low <= 1e-9 * Math.max(Math.abs(low), Math.abs(high), 1e-6))
    throw new Error(`The numbers in “${name}” are all the same, or nearly. Choose another column.`);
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

/** The rows that give a point, and those that do not. @param {Table} table @param {Choice} choice */
export function sift({ names, rows }, { across, up, label, mark, classes, used }) {
  /** @type {{ row: Row, point: number[] }[]} */
  const kept = [];
  /** @type {Omission[]} */
  const omitted = [];
  // Among percentages, 0.47 may be 47% or 0.47%. So a number must have its column's usual unit.
  const usual = [across, up].map((j) => {
    const units = rows.flatMap(({ cells }) => (isNumber(cells[j] ?? "") ? unit(cells[j]) : []));
    return units.sort()[units.length >> 1];
  });
  for (const row of rows) {
    const { line, cells } = row;
    const [x1, x2] = [across, up].map((j, i) =>
      used.get(line) || unit(cells[j] ?? "") === usual[i]
        ? number(cells[j] ?? "", mark)
        : Number.NaN,
    );
    const y = classes.get(cells[label] ?? "");
    const isLong = cells.slice(names.length).some(Boolean);
    if (used.get(line) === false) omitted.push({ row, why: "unticked", column: -1 });
    else if (isLong && !used.get(line)) omitted.push({ row, why: "long", column: -1 });
    else if (Number.isNaN(x1)) omitted.push({ row, why: "cell", column: across });
    else if (Number.isNaN(x2)) omitted.push({ row, why: "cell", column: up });
    else if (y === undefined && !cells[label]) omitted.push({ row, why: "cell", column: label });
    else if (y === undefined) omitted.push({ row, why: "label", column: label });
    else kept.push({ row, point: [x1, x2, y] });
  }
  return { kept, omitted };
}

/** The playground's points and their frame, or an Error that says what to choose instead.
 * @param {number[][]} found Each row's two numbers and its class.
 * @param {string[]} names Of the two columns. @param {string[]} classes @param {boolean} split */
export function toPoints(found, names, classes, split) {
  const counts = [0, 0];
  const points = found.map(([x1, x2, y]) => [x1, x2, y, Number(++counts[y] % 4 === 0 && split)]);
  if (counts.includes(0)) throw new Error(`No row of “${classes[counts.indexOf(0)]}” can be used.`);
  const [x, y] = names.map((name, i) =>
    measure(
      points.map((point) => point[i]),
      name,
    ),
  );
  const own = {
    view: { xlim: x.limits, ylim: y.limits, xlabel: short(names[0]), ylabel: short(names[1]) },
    mean: [x.mean, y.mean],
    spread: [x.spread, y.spread],
    classes: classes.map(short),
  };
  const shares = `“${own.classes[1]}” has ${counts[1]} and “${own.classes[0]}” has ${counts[0]}`;
  return { own, points, summary: `Of ${points.length} rows, ${shares}.` };
}
