// The playground's state as the fragment of an address. Shared links must open for ever, so a
// change of meaning needs a new version, and a migration from this one.
//
//   v=1&data=moons&degree=3&l2=0.01&t=0.5&points=0.5,1.5,0,0;3,0.5,1,1&n=2
//
// A point is x₁, x₂, its label, and 1 if it is held out. Without `points`, they are those of the
// data set. `n` counts them and comes last, so that a link which was cut short is noticed.
//
// Version 2 is written only for a reader's own table. It has `data=own`, always has `points`, and
// adds `about`: the table's Frame as JSON, in the base 64 that is safe in an address.
//
// Version 3 is written only for a whole table. Its `about` is the Whole without its rows, which are
// its `points`: a number for each column, then the label and the flag. A category's number is its
// place in the column's `values`. It adds the slice: `axes=0,3&at=41,1,0,2.5`.
//
// In both, `about` may have the `label`'s name, and `lost`: how many rows of each class were left out.

import { MAX_ROWS, MAX_TERMS } from "../table/limits.js";
import { nameOf, tableCalled } from "./shelf.js";

/** @typedef {{ view: import("../parts/plot.js").View, mean: number[], spread: number[], classes?: string[] } & Notes} Frame */
/** @typedef {{ label?: string, lost?: number[] }} Notes */
/** `left` counts the rows that were left out.
 * @typedef {{ columns: { name: string, limits: number[], values?: string[] }[], classes: string[], left: number, rows: number[][] } & Notes} Whole */
/** The two columns that are shown, and a value for every column. @typedef {{ axes: number[], at: number[] }} Slice */
/** @typedef {{ data: string, degree: number, l2: number, t: number, points: number[][], own?: Frame, whole?: Whole, slice?: Slice }} State */
/** @typedef {Frame & { points: number[][] }} DataSet */
/** What data.py offers. @typedef {{ sets: Record<string, DataSet>, usual: Omit<State, "points">, degrees: number[], penalties: number[] }} Offer */

export const MAX_POINTS = 1000; // in a link

/** Whether a fragment holds a reader's own table. @param {string} fragment */
export const isPrivate = (fragment) => fragment.includes("&data=own&");

/** @param {object} about */
function pack(about) {
  const bytes = new TextEncoder().encode(JSON.stringify(about));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** What was packed, or else null. @param {string} text */
function unpack(text) {
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(letters, (c) => c.charCodeAt(0))));
  } catch {
    return null;
  }
}

/** @param {unknown} name */
const isName = (name) => typeof name === "string";
/** @param {any} pair @param {(each: any) => boolean} isSound */
const isPair = (pair, isSound) => Array.isArray(pair) && pair.length === 2 && pair.every(isSound);
/** @param {any} limits */
function isWindow(limits) {
  if (!isPair(limits, Number.isFinite)) return false;
  const width = limits[1] - limits[0];
  return width > 1e-10 * Math.max(Math.abs(limits[0]), 1e-6) && width < 1e16;
}
/** @param {number} x @param {number[]} limits */
const isWithin = (x, [low, high]) => x >= low && x <= high;
/** @param {number} flag */
const isFlag = (flag) => flag === 0 || flag === 1;

/** Those that it has. @param {any} about @returns {Notes} */
const notesOf = ({ label, lost }) =>
  isName(label) && isPair(lost, Number.isInteger) ? { label, lost } : {};

/** The frame, if it is sound. @param {any} about @returns {Frame | undefined} */
function frameOf(about) {
  const { view, mean, spread, classes } = about ?? {};
  const { xlim, ylim, xlabel, ylabel } = view ?? {};
  const isScaled = isPair(mean, Number.isFinite) && isPair(spread, (s) => s > 0 && s < Infinity);
  const isNamed = [xlabel, ylabel].every(isName) && isPair(classes, isName);
  if (isScaled && isNamed && [xlim, ylim].every(isWindow))
    return { view: { xlim, ylim, xlabel, ylabel }, mean, spread, classes, ...notesOf(about) };
}

/** The table, if it is sound. @param {any} about @param {number[][]} rows @returns {Whole | undefined} */
function wholeOf(about, rows) {
  const { columns, classes, left } = about ?? {};
  if (!Array.isArray(columns) || !isPair(classes, isName) || !Number.isInteger(left)) return;
  let terms = 0;
  for (const column of columns) {
    const { name, limits, values = [] } = column ?? {};
    if (!isName(name) || !isWindow(limits) || !Array.isArray(values) || !values.every(isName))
      return;
    terms += Math.max(values.length - 1, 1);
  }
  /** @param {number[]} row */
  const isSound = (row) => isPair(row.slice(columns.length), isFlag) && suits(row, columns);
  if (terms <= 2 * MAX_TERMS && rows.length && rows.every(isSound))
    return { columns, classes, ...notesOf(about), left, rows };
}

/** @param {number[]} row @param {Whole["columns"]} columns */
const suits = (row, columns) =>
  columns.every(({ values }, j) => (values ? row[j] in values : Math.abs(row[j]) < 1e15));

/** The default view. @param {Offer} offer @returns {State} */
export function fresh(offer, data = offer.usual.data) {
  return { ...offer.usual, data, points: structuredClone(offer.sets[data].points) };
}

/** A whole table is only named, unless this is for a link.
 * @param {State} state @param {Offer} offer */
export function write({ data, degree, l2, t, points, own, whole, slice }, offer, isLink = false) {
  const listed = points.join(";");
  const settings = `data=${data}&degree=${degree}&l2=${l2}&t=${t}`;
  if (whole && slice) {
    const { rows, ...about } = whole;
    const table = isLink ? `${pack(about)}&points=${rows.join(";")}` : nameOf(whole);
    return `v=3&${settings}&axes=${slice.axes}&at=${slice.at}&about=${table}&n=${rows.length}`;
  }
  if (own) return `v=2&${settings}&about=${pack(own)}&points=${listed}&n=${points.length}`;
  const edited = listed === offer.sets[data].points.join(";") ? "" : `&points=${listed}`;
  return `v=1&${settings}${edited}&n=${points.length}`;
}

/**
 * The state in a fragment, or an Error that says what is wrong with it.
 * @param {string} fragment @param {Offer} offer @returns {State}
 */
export function read(fragment, offer) {
  // Some mail programs percent-encode every = and & in a link.
  const fields = new URLSearchParams(fragment.replace(/%3D/gi, "=").replace(/%26/g, "&"));
  /** @param {unknown} holds @param {string} fault */
  function need(holds, fault) {
    if (!holds) throw new Error(fault);
  }
  /** @param {string | null} text */
  const number = (text) => (text?.trim() ? Number(text) : Number.NaN);
  const [version, degree, l2, t, n] = ["v", "degree", "l2", "t", "n"].map((name) =>
    number(fields.get(name)),
  );
  const data = fields.get("data") ?? "";

  const about = fields.get("about") ?? "";
  const own = version === 2 && data === "own" ? frameOf(unpack(about)) : undefined;
  const isWhole = version === 3 && data === "own";
  const most = own || isWhole ? MAX_ROWS : MAX_POINTS;

  need(!(version > 3), "it comes from a newer version of the course");
  const isKnown = version === 1 || isWhole || (own && fields.has("points"));
  need(isKnown && n >= 0, "it is damaged or cut short");
  need(n <= most, `it has more than ${most} points`);
  need(own || isWhole || Object.hasOwn(offer.sets, data), "its data set is unknown");
  need(offer.degrees.includes(degree), "its degree is not one of the slider's");
  need(offer.penalties.includes(l2), "its penalty is not one of the slider's");
  need(t >= 0 && t <= 1 && Number(t.toFixed(2)) === t, "its threshold is not one of the slider's");

  /** @param {string | null} text */
  const numbers = (text) => (text ?? "").split(",").map(number);
  const listed = fields.get("points")?.split(";").filter(Boolean).map(numbers);
  if (isWhole) {
    const whole = listed ? wholeOf(unpack(about), listed) : tableCalled(about);
    need(whole || listed, "its table was too large to keep. Open the file again");
    if (whole?.rows.length !== n) throw new Error("its table is damaged");
    const [axes, at] = [numbers(fields.get("axes")), numbers(fields.get("at"))];
    const isSound = isPair(axes, (j) => j in whole.columns) && axes[0] !== axes[1];
    need(isSound && suits(at, whole.columns), "its slice is damaged");
    return { data, degree, l2, t, points: [], whole, slice: { axes, at } };
  }
  const points = listed ?? fresh(offer, data).points;
  const { xlim, ylim } = (own ?? offer.sets[data]).view;
  /** @param {number[]} point */
  const isSound = ([x1, x2, ...flags]) =>
    isWithin(x1, xlim) && isWithin(x2, ylim) && isPair(flags, isFlag);
  need(points.length === n && points.every(isSound), "its points are damaged");
  return { data, degree, l2, t, points, own };
}
