// From the label's column to two classes.

import { readings } from "../readings.js";
import { isMissing, isNumber, number } from "./cells.js";
import { byPromise, labels, short } from "./labels.js";
import { median } from "./samples.js";

const MAX_CLASSES = 50;
const NO = /^(no|non|not|nein|nicht|nee|nej|nie|нет)( |$)/i; // which is seldom the class to look for

/** `classOf` gives a cell's class, if it has one, and `others` are the labels of neither.
 * @param {import("./table.js").Table} table @param {import("./columns.js").Column | undefined} column
 * @param {import("./read.js").ColumnChoices} choices */
export function classesOf(table, column, choices) {
  const { place = -1, name = "", mark, kinds = [] } = column ?? {};
  const listed = labels(table, place, MAX_CLASSES);
  const cells = table.filled.map((row) => row[place] ?? "").filter((cell) => !isMissing(cell));
  const [first, second] = byPromise(listed);
  // An amount, such as a mark, is not two classes with a few strays.
  const hasTwo = first?.count + second?.count >= 0.9 * cells.length;
  const isAmount = !hasTwo && 2 * cells.filter(isNumber).length > cells.length;
  const canCut = kinds.includes("numbers");
  const isCut = canCut && (choices.way ? choices.way === "cut" : isAmount);

  /** @param {number | undefined} line */
  const at = (line) => listed.find(({ lines }) => lines.includes(line ?? 0));
  const likely = listed.filter((label) => label === first || label === second);
  const positive =
    at(choices.positive) ?? likely.findLast(({ name }) => !NO.test(name)) ?? likely.at(-1);
  const rivals = byPromise(listed).filter((label) => label !== positive);
  const negative =
    choices.negative === 0
      ? undefined
      : (rivals.find((one) => one === at(choices.negative)) ?? rivals[0]);
  const shared = { name, listed, canCut, isCut, positive, rivals, negative };

  if (isCut) {
    const amounts = cells.map((cell) => number(cell, mark || ".")).filter(Number.isFinite);
    const middle = median(amounts);
    const above = amounts.filter((amount) => amount > middle);
    const cut =
      choices.cut ?? String(above.length ? above.reduce((a, b) => Math.min(a, b)) : middle);
    const [from] = readings(cut);
    /** @param {string} cell */
    function classOf(cell) {
      const amount = number(cell, mark || ".");
      return Number.isNaN(amount) ? undefined : Number(amount >= from);
    }
    const fault = from === undefined ? "Type the number at which to cut the label." : "";
    return { ...shared, cut, classOf, fault, called: [`< ${from}`, `≥ ${from}`], others: [] };
  }
  const others = rivals
    .filter((label) => label !== negative)
    .map((label) => ({ label, y: choices.moved?.[label.lines[0]] ?? (negative ? "" : "0") }));
  /** @type {Map<string, number>} */
  const known = new Map();
  for (const { label, y } of [...others, { label: negative, y: "0" }, { label: positive, y: "1" }])
    for (const spelling of label && y ? label.spellings : []) known.set(spelling, Number(y));
  const needs = `A label needs 2 to ${MAX_CLASSES} different values, and “${short(name)}” does not have that.`;
  const called = [negative?.name ?? `not ${positive?.name}`, positive?.name ?? ""];
  const classOf = (/** @type {string} */ cell) => known.get(cell);
  return { ...shared, cut: "", classOf, fault: listed.length < 2 ? needs : "", called, others };
}
