// A reader's file, as people really save one: its cells, and the numbers in them.

import Papa from "papaparse";
import { MAX_MEGABYTES } from "./limits.js";

/** @typedef {"." | ","} Mark The decimal mark. */

const MISSING = /^(|n\/?a|nan|null|#.*[!?]|#n\/a|[-–—?.])$/i;
/** @param {string} point @param {string} between The mark between thousands. */
const numeral = (point, between) =>
  RegExp(
    `^[-+]?(?=[${point}]?\\d)([1-9]\\d{0,2}([${between}' ]\\d{3})+([${point}]\\d*)?|\\d*([${point}]\\d*)?(e[-+]?\\d+)?)$`,
    "i",
  );
// Nearly every cell is one of these, which need none of the care below.
const PLAIN = { ".": /^-?\d{1,14}(\.\d+)?$/, ",": /^-?\d{1,14}(,\d+)?$/ };
const UNIT = / ?(?:[A-Z]{0,2}\p{Sc}|%|CHF|EUR|USD|GBP|Rp|Rs\.?|kr\.?|zł|Kč|Ft) ?/u;
const NUMERALS = { ".": numeral(".", ","), ",": numeral(",", ".") };

/** A cell's currency or percent sign, if any. @param {string} cell */
export const unit = (cell) => (/[^-\d.,]/.test(cell) ? (UNIT.exec(cell)?.[0].trim() ?? "") : "");

/** The number in a cell, or NaN. @param {string} cell @param {Mark} mark */
export function number(cell, mark) {
  if (PLAIN[mark].test(cell)) return Number(mark === "." ? cell : cell.replace(",", "."));
  const text = cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(UNIT, "")
    .replace(/^[−–]/, "-")
    .replaceAll("’", "'")
    .replace(/^\((.*)\)$|^(\d.*)-$/, "-$1$2"); // as accounts write a loss
  if (!NUMERALS[mark].test(text)) return Number.NaN;
  const value = Number(text.replace(mark === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", "."));
  return Math.abs(value) < 1e15 ? value : Number.NaN;
}

/** Whether it is a usual way to leave a cell blank. @param {string} cell */
export const isMissing = (cell) => MISSING.test(cell) && cell !== "Na";
/** @param {string} cell */
export const isNumber = (cell) =>
  !Number.isNaN(number(cell, ".")) || !Number.isNaN(number(cell, ","));

/** @param {string[]} row */
export const hasTwoNumbers = (row) =>
  row.length > 2 && row.findIndex(isNumber) < row.findLastIndex(isNumber);

/** The mark that parts the most lines alike. Decimal commas can tie with it, so commas come last.
 * @param {string} text */
function likelySeparator(text) {
  const sample = text
    .slice(0, 50_000)
    .replace(/"[^"]*"/g, "")
    .split("\n");
  const marks = ["\t", ";", "|", ","];
  const alike = marks.map((mark) => {
    const widths = sample.map((line) => line.split(mark).length).filter((width) => width > 2);
    return Math.max(
      0,
      ...[...new Set(widths)].map((w) => widths.filter((one) => one === w).length),
    );
  });
  return Math.max(...alike) ? marks[alike.indexOf(Math.max(...alike))] : " ";
}

/** Each line's cells and how they were read, or a `fault` that says what is wrong.
 * @param {Uint8Array | string} file @param {string} [chosen] The encoding. @param {string} [parting] */
export function linesOf(file, chosen, parting) {
  const encoding = chosen ?? (file[0] === 0xff && file[1] === 0xfe ? "utf-16le" : "utf-8"); // its mark
  /** @param {string} fault @param {string[][]} lines */
  const result = (fault, separator = parting ?? ",", lines = []) => ({
    fault,
    encoding,
    separator,
    lines,
  });
  if (file.length > MAX_MEGABYTES * 1e6)
    return result(`It is larger than ${MAX_MEGABYTES} MB. Keep fewer rows or columns.`);
  // One file may mix its line endings. Papa Parse sees a quote only at the start of a cell.
  const text = (typeof file === "string" ? file : new TextDecoder(encoding).decode(file))
    .replace(/\r\n?/g, "\n")
    .replace(/("[^"]*")|([,;\t|]) +(?=")/g, "$1$2");
  if (text.includes("\0"))
    return result("It is not text. If it is a workbook, save it as CSV, or paste its cells.");
  const delimiter = parting ?? likelySeparator(text);
  /** @type {import("papaparse").ParseResult<string[]>} */
  const { data, errors } = Papa.parse(text, { delimiter });
  if (errors.some(({ type }) => type === "Quotes"))
    return result("A quotation mark in it is out of place, or is never closed.", delimiter);
  /** @param {string} cell */
  const tidy = (cell) =>
    /[^!-~]/.test(cell) ? cell.replace(/\s+/g, " ").trim().normalize() : cell;
  return result(
    "",
    delimiter,
    data.map((row) => (delimiter === " " ? row.filter(Boolean) : row).map(tidy)),
  );
}

/** The mark that a column's own cells leave no doubt of, or else none and an `ambiguous` cell.
 * @param {string[]} cells @returns {{ mark: Mark | "", ambiguous: string }} */
export function decimalMark(cells) {
  /** @type {Record<string, string>} A cell for each way that one can be read. */
  const found = {};
  for (const cell of cells) {
    if (found["."] && PLAIN["."].test(cell)) continue; // it can tell nothing new
    if ((found[","] && PLAIN[","].test(cell)) || !/[.,]/.test(cell)) continue;
    const [point, comma] = [number(cell, "."), number(cell, ",")].map(Number.isFinite);
    if (point || comma) found[point && comma ? "either" : point ? "." : ","] ??= cell;
  }
  if (!found["."] !== !found[","]) return { mark: found["."] ? "." : ",", ambiguous: "" };
  const ambiguous = found.either ?? found[","] ?? "";
  return { mark: ambiguous ? "" : ".", ambiguous };
}
