// Each column's odds ratio, in a table.

import { make } from "../make.js";
import { short } from "../table/labels.js";
import { ratio, roundStep } from "./results.js";

/** @typedef {import("./address.js").Whole} Whole */
/** @typedef {import("./terms.js").Fitted} Fitted */

/** The first value of a category whose training rows are all of one class, in words.
 * @param {Whole} whole @param {Fitted} fitted */
export function oneSided({ columns }, { tallies }) {
  for (const [j, counts] of tallies.entries()) {
    const value = counts.findIndex(([no, yes]) => !no !== !yes);
    if (value >= 0)
      return `Every training row whose “${columns[j].name}” is “${columns[j].values?.[value]}” is in one class.`;
  }
  return "";
}

/** @param {string} name @param {string} change @param {number | null} gain In the score. */
function row(name, change, gain, mark = "") {
  const cell = make("td", {}, gain === null ? "unknown" : ratio(gain) + mark);
  cell.style.setProperty("--of", `var(--class-${Number((gain ?? 0) > 0)})`);
  cell.style.setProperty("--share", `${Math.min(100, 33 * Math.abs(gain ?? 0))}%`);
  cell.className = "share";
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, `${short(name)} `, make("small", {}, change)),
    cell,
  );
}

/** @param {Whole} whole @param {Fitted} fitted */
export function oddsRows({ columns, rows }, { terms, repeats, parts, tallies, bases }) {
  /** @param {number} j @param {number} [value] */
  const shared = (j, value) =>
    repeats.flat().some((k) => terms[k].column === j && terms[k].value === value) ? " ‡" : "";
  return columns.flatMap(({ name, values }, j) => {
    if (!values) {
      const term = terms.find(({ column }) => column === j);
      const step = term ? roundStep(term.spread, rows, j) : 1;
      return row(name, `+${step}`, term ? parts[j](term.mean + step) : null, shared(j));
    }
    const isOneSided = tallies[j].map((counts) => counts.includes(0));
    return [...values.keys()]
      .filter((value) => value !== bases[j])
      .map((value) => {
        const isSeen = tallies[j][value].some(Boolean);
        const mark = isOneSided[value] || isOneSided[bases[j]] ? " †" : "";
        const change = `${short(values[value])}, not ${short(values[bases[j]])}`;
        return row(name, change, isSeen ? parts[j](value) : null, mark + shared(j, value));
      });
  });
}
