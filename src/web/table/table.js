// A file's lines as a table: its names, and the rows under them.

import { seeded, shuffled } from "../chance.js";
import { hasTwoNumbers, isNumber } from "./cells.js";
import { MAX_ROWS } from "./limits.js";

/** `line` counts from 1, as a spreadsheet numbers its rows.
 * @typedef {{ line: number, cells: string[] }} Row */
/** `filled` are the cells of the rows that look like data, and `distinct` are those without
 * their copies. `extra` is how many more cells they have than the header has names. `outOf` is
 * how many rows there were, if these are a sample.
 * @typedef {{ names: string[], rows: Row[], filled: string[][], distinct: string[][], extra: number, outOf: number }} Table */

/** @param {string[]} cells */
const hasThreeCells = (cells) => cells.reduce((count, cell) => count + Number(cell !== ""), 0) > 2;

/** Whether many of the lines hold two numbers, by which data can then be told from the rest.
 * @param {string[][]} lines */
function isNumeric(lines) {
  const last = lines.slice(-200).filter(hasThreeCells);
  return 4 * last.filter(hasTwoNumbers).length > last.length;
}

/** The line to offer as the header, or -1: of those above the numbers, the one with most words.
 * In a table of words, it is the first that is about full. @param {string[][]} lines */
export function likelyHeader(lines) {
  if (!isNumeric(lines)) {
    const counts = lines.slice(0, 100).map((cells) => cells.filter(Boolean).length);
    return counts.findIndex((count) => count >= Math.max(3, Math.max(...counts) - 1));
  }
  const above = lines.slice(0, Math.max(lines.findIndex(hasTwoNumbers), 0));
  const words = above.map((cells) => (cells.some(isNumber) ? 0 : cells.filter(Boolean).length));
  return words.indexOf(words.reduce((a, b) => Math.max(a, b), 2));
}

/** The table under a header.
 * @param {string[][]} lines @param {number} top
 * @param {string} end Which cells the names belong to, "first" or "last", if the two differ in number.
 * @param {boolean} isSampled Whether to take only as many rows as the playground can.
 * @param {string} typed As JSON, each column's place with the cells that were typed, by line.
 * @returns {Table} */
export function arrange(lines, top, end, isSampled, typed) {
  const header = lines[top] ?? [];
  const every = lines.map((cells, i) => ({ line: i + 1, cells }));
  for (const [place, cells] of JSON.parse(typed))
    for (const row of every.filter(({ line }) => line in cells))
      row.cells = Object.assign([...row.cells], { [place]: cells[row.line] });
  let rows = every.filter(({ line, cells }) => line > top + 1 && cells.some(Boolean));
  const outOf = isSampled && rows.length > MAX_ROWS ? rows.length : 0;
  if (outOf)
    rows = shuffled(rows, seeded("rows"))
      .slice(0, MAX_ROWS)
      .sort((a, b) => a.line - b.line);
  const filled = rows
    .map(({ cells }) => cells)
    .filter(isNumeric(lines) ? hasTwoNumbers : hasThreeCells);
  const widths = filled.map((cells) => cells.length).sort((a, b) => a - b);
  let width = widths[widths.length >> 1] ?? rows[0]?.cells.length ?? 0;
  // A separator at the end of every row starts no column.
  while (width > header.length && !filled.some((cells) => cells[width - 1]) && filled.length)
    width--;

  const extra = top < 0 ? 0 : width - header.length;
  const shift = end === "last" ? extra : 0;
  const length = shift ? width : Math.max(width, header.length);
  const names = Array.from({ length }, (_, j) => header[j - shift] || `column ${j + 1}`);
  const distinct = [...new Map(filled.map((cells) => [cells.join(), cells])).values()];
  return { names, rows, filled, distinct, extra, outOf };
}
