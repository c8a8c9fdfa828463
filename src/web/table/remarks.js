// What a reader should know of how their table was read.

import { short } from "./labels.js";

const FEW = 6; // different numbers, which may be codes

/** @param {string[]} names */
export function listed(names) {
  const some = names.slice(0, 4).map((name) => `“${short(name)}”`);
  return some.join(", ") + (names.length > 4 ? ` and ${names.length - 4} more` : "");
}

/** How the rows that a gap cost differ from the rest in their label.
 * @param {number[]} lost @param {number[]} used How many of each class. @param {string} positive */
export function bias(lost, used, positive) {
  const share = (/** @type {number[]} */ [no, yes]) => `${((100 * yes) / (no + yes)).toFixed(1)}%`;
  if (!(lost[0] + lost[1])) return "";
  return `“${short(positive)}” is the label of ${lost[1]} of the ${lost[0] + lost[1]} labelled rows left out (${share(lost)}), and of ${share(used)} of those used.`;
}

/** The word that cost most rows, such as “3+” among numbers, if it cost several.
 * @param {import("./columns.js").Column[]} features @param {string[][]} unread Each one's cells. */
function costliest(features, unread) {
  let worst = { count: 2, said: "" };
  for (const [i, { name }] of features.entries()) {
    const counts = new Map();
    for (const cell of unread[i].filter(Boolean)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    for (const [cell, count] of counts) {
      const said = `${count} have “${short(cell)}” under “${short(name)}”. If that is a value, change how the column is read.`;
      if (count > worst.count) worst = { count, said };
    }
  }
  return worst.said;
}

/** How many there are of each class. @param {(number | undefined)[]} labels */
export const tally = (labels) => [0, 1].map((y) => labels.filter((each) => each === y).length);

/** @param {import("./read.js").Reading} reading
 * @param {ReturnType<typeof import("./columns.js").sift>} sifted @param {number} repeats */
export function remarks({ table, offered, features, classes }, sifted, repeats) {
  const { kept, omitted, unread } = sifted;
  const [no, yes] = classes.called.map(short);
  const used = tally(kept.map(({ point }) => point.at(-1)));
  const categories = features.filter(({ kind }) => kind === "categories");
  const values = [...(classes.isCut ? [] : classes.listed), ...categories.flatMap((c) => c.values)];
  const alike = values.find(({ spellings }) => spellings.length > 1)?.spellings.slice(0, 3);
  const unused = offered.filter(({ ticked }) => !ticked).map(({ name }) => name);
  const codes = features.filter(
    ({ kind, values }) =>
      kind === "numbers" && values.length > 2 && values.length <= FEW && kept.length > 5 * FEW,
  );
  const left = omitted.length;
  const said = [
    `The label is “${short(classes.name)}”.`,
    `Of ${kept.length} rows, “${yes}” has ${used[1]} and “${no}” has ${used[0]}.`,
    table.outOf && `They are from a random sample of its ${table.outOf}.`,
    alike && `“${alike.join("” and “")}” count as one.`,
    left && `${left > 1 ? `Another ${left} rows are` : "Another row is"} left out.`,
    costliest(features, unread),
    bias(tally(omitted.map(({ y }) => y)), used, yes),
    repeats &&
      `${repeats} ${repeats > 1 ? "rows repeat others" : "row repeats another"}, and equal rows are held out together.`,
    codes.length &&
      `Taken as amounts, though they may be codes: ${listed(codes.map((c) => c.name))}.`,
    unused.length && `Not used: ${listed(unused)}.`,
  ];
  return said.filter(Boolean).join(" ");
}
