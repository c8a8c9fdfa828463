// What each column holds, judged by its values and never its name, and the rows that are left.

import { decimalMark, isMissing, isNumber, number, unit } from "./cells.js";
import { BLANK, labels, short } from "./labels.js";
import { MAX_TERMS } from "./limits.js";
import { evenly } from "./samples.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Row} Row */
/** @typedef {"numbers" | "categories"} Kind */
/** A row with a gap is dropped, or kept. With "blank", a word such as NA is a value and no gap.
 * @typedef {"drop" | "keep" | "blank"} Gaps */
/** @typedef {ReturnType<typeof judge>} Column */
/** A row that is left out. `column` is that of the cell which would have to change.
 * @typedef {{ row: Row, why: "unticked" | "long" | "cell" | "label", column: number, y?: number }} Omission */

export const UNFILLED = Infinity; // a gap among numbers, until their median is known
const ENOUGH = 20; // rows, from which a column's values say something

/** @type {WeakMap<Table, Column[]>} */
const surveys = new WeakMap();

/** Each column, before the reader has said anything of it. @param {Table} table */
export function survey(table) {
  const columns = surveys.get(table) ?? table.names.map((_, place) => judge(table, place));
  surveys.set(table, columns);
  return columns;
}

/** Why numbers may be no amounts, if they may not. @param {string[]} known The cells that are no gaps. */
function doubtOf(known) {
  const [numbers, words] = [known.filter(isNumber), known.filter((cell) => !isNumber(cell))];
  if (new Set(words).size > 2 && words.length > 0.02 * known.length && known.length >= ENOUGH)
    return `has numbers, and words such as “${short(words[0])}”`;
  const padded = numbers.find((cell) => /^0\d/.test(cell));
  if (padded) return `has numbers that start with 0, such as ${padded}, as codes and dates do`;
  if (numbers.length < ENOUGH || !numbers.every((cell) => /^\d+$/.test(cell))) return "";
  if (new Set(numbers).size > 0.95 * numbers.length)
    return "has a different whole number in nearly every row, as an identifier does";
  const isEven =
    numbers[0].length > 4 && numbers.every(({ length }) => length === numbers[0].length);
  return isEven ? `has whole numbers of ${numbers[0].length} digits, as codes do` : "";
}

/** A column is ticked unless `why` says why not. It has no `kind` while there is a `doubt`.
 * @param {Table} table @param {number} place */
function judge(table, place) {
  const cells = evenly(table.distinct, 500).map((row) => row[place] ?? "");
  const known = cells.filter((cell) => !isMissing(cell));
  const values = labels(table, place, MAX_TERMS + 1);
  const isNumeric = 2 * known.filter(isNumber).length > known.length;
  const isTicks = values.length === 2 && values.some((value) => value.name === BLANK);
  const first = table.filled.slice(0, 200).map((row) => Number(row[place]));
  const counts = first.every((each, i) => each === first[0] + i);
  const different = new Set(known).size;

  let why = "";
  if (counts) why = "It counts the rows";
  else if (2 * known.length < cells.length && !isTicks) why = "It is mostly gaps";
  else if (values.length === 1) why = "It is the same in every row";
  else if (!isNumeric && different > 2 && 2 * different > known.length)
    why = "Most rows differ, as names and dates do";
  else if (!isNumeric && !values.length) why = "It has too many different words";

  /** @type {Kind[]} Those that it could be. */
  const kinds = isNumeric ? ["numbers"] : [];
  if (values.length || !isNumeric) kinds.push("categories");
  const doubt = isNumeric && !isTicks && !counts ? doubtOf(known) : "";
  /** @type {Kind | ""} */
  const kind = isTicks ? "categories" : doubt ? "" : kinds[0];
  const gaps = /** @type {Gaps} */ (isTicks ? "keep" : "drop");
  const hasMarks = values.some(({ name }) => name !== BLANK && isMissing(name));
  // As when a currency's sign is in another encoding.
  const isGarbled = cells.some((c) => c.includes("�") && isNumber(c.replaceAll("�", "").trim()));
  // Among percentages, 0.47 may be 47% or 0.47%. So a number must have its column's usual unit.
  const units = known.filter(isNumber).map(unit).sort();
  const marked = decimalMark(isNumeric ? table.filled.map((row) => row[place] ?? "") : []);
  const about = { why, counts, kinds, doubt, values, hasMarks, isGarbled, ...marked };
  const usual = units[units.length >> 1];
  return { place, name: table.names[place], ticked: !why, kind, gaps, usual, ...about };
}

/** A category's values, and what gives a cell its place among them. @param {Column} column */
export function codes({ values, gaps }) {
  const real = values.filter(({ name }) => name !== BLANK && (gaps !== "drop" || !isMissing(name)));
  const places = new Map(real.flatMap(({ spellings }, i) => spellings.map((each) => [each, i])));
  if (gaps === "keep") places.set("", real.length);
  const names = [...real.map(({ name }) => name), ...(gaps === "keep" ? [BLANK] : [])];
  return { names, code: (/** @type {string} */ cell) => places.get(cell) ?? Number.NaN };
}

/** What to untick, if these columns make too many terms: those that make the most.
 * @param {Column[]} features */
export function excess(features) {
  const endless = features.find(({ kind, values }) => kind !== "numbers" && !values.length);
  if (endless)
    return {
      text: `“${short(endless.name)}” has over ${MAX_TERMS} different values.`,
      drop: [endless],
    };
  /** @param {Column} column */
  const terms = (column) => (column.kind === "numbers" ? 1 : codes(column).names.length - 1);
  const total = features.reduce((sum, column) => sum + terms(column), 0);
  let over = total - MAX_TERMS;
  const largest = features.toReversed().sort((a, b) => terms(b) - terms(a));
  const drop = largest.filter((column) => (over -= terms(column)) + terms(column) > 0);
  const named = drop.slice(0, 5).map((column) => `“${short(column.name)}” (${terms(column)})`);
  const listed = named.join(", ") + (drop.length > 5 ? ` and ${drop.length - 5} more` : "");
  const text = `These columns make ${total} terms, and the playground takes ${MAX_TERMS}. It would do without ${listed}.`;
  return { text: drop.length ? text : "", drop };
}

/** What reads a column's cells: to a number, or to NaN.
 * @param {Column} column @returns {(cell: string, isKept?: boolean) => number} */
function reader(column) {
  if (column.kind !== "numbers") return codes(column).code;
  return (cell, isKept) => {
    if (column.gaps === "keep" && isMissing(cell)) return UNFILLED;
    return isKept || unit(cell) === column.usual ? number(cell, column.mark || ".") : Number.NaN;
  };
}

/** The rows that can be fitted, each as its features and its class. Also those that cannot, and
 * the cells of each feature that could not be read.
 * @param {Table} table @param {import("./read.js").Reading} reading
 * @param {Record<number, boolean>} used By line: the rows that the reader has kept or left out. */
export function sift(table, { features, label, classes }, used) {
  /** @type {{ row: Row, point: number[] }[]} */
  const kept = [];
  /** @type {Omission[]} */
  const omitted = [];
  const readers = features.map(reader);
  const unread = features.map(() => /** @type {string[]} */ ([]));
  for (const row of table.rows) {
    const { line, cells } = row;
    const point = features.map(({ place }, i) => readers[i](cells[place] ?? "", used[line]));
    const gap = point.findIndex(Number.isNaN);
    for (const [i, value] of gap < 0 ? [] : point.entries())
      if (Number.isNaN(value)) unread[i].push(cells[features[i].place] ?? "");
    const y = classes.classOf(cells[label] ?? "");
    const isLong = cells.slice(table.names.length).some(Boolean);
    if (used[line] === false) omitted.push({ row, why: "unticked", column: -1 });
    else if (isLong && !used[line]) omitted.push({ row, why: "long", column: -1, y });
    else if (gap >= 0) omitted.push({ row, why: "cell", column: features[gap].place, y });
    else if (y === undefined)
      omitted.push({ row, why: cells[label] ? "label" : "cell", column: label });
    else kept.push({ row, point: [...point, y] });
  }
  return { kept, omitted, unread };
}
