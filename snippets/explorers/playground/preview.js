// What the dialog shows of a table: some rows under their names, and each row that is left out.

import { make } from "../../make.js";
import { short } from "./columns.js";

/** @typedef {import("./columns.js").Choice} Choice */
/** @typedef {import("./columns.js").Omission} Omission */
/** @typedef {import("./table.js").Row} Row */
/** @typedef {{ row: Row, point?: number[] }} Shown */

const MAX_COLUMNS = 60;

/** The first and the last, and those with the largest and smallest numbers, as a total has.
 * @param {Shown[]} all @param {Map<number, boolean>} used */
function telling(all, used) {
  const chosen = new Set([...all.slice(0, 3), ...all.slice(-2)]);
  for (const axis of all[0]?.point ? [0, 1] : []) {
    const values = all.map(({ point = [] }) => point[axis]);
    for (const end of [Math.min, Math.max]) chosen.add(all[values.indexOf(end(...values))]);
  }
  return all.filter((each) => chosen.has(each) || used.get(each.row.line));
}

/** A row with a point shows what was read from it. Its box can be unticked.
 * @param {string[]} names @param {Shown[]} all @param {Choice} choice */
export function preview(names, all, { across, up, label, used }) {
  const roles = { [across]: "across", [up]: "up", [label]: "label" };
  const columns = [...names.keys()].filter((j) => j < MAX_COLUMNS || roles[j]);
  const headings = columns.map((j) =>
    make("th", { scope: "col" }, short(names[j]), make("small", {}, roles[j] ?? "")),
  );
  const rows = telling(all, used).map(({ row: { line, cells }, point }) => {
    const read = point ? { [across]: String(point[0]), [up]: String(point[1]) } : {};
    const box = make("input", { type: "checkbox", checked: true, ariaLabel: `Use row ${line}` });
    box.onchange = () => used.set(line, false);
    const first = make("th", { scope: "row" }, make("label", {}, point ? box : "", ` ${line}`));
    const rest = columns.map((j) =>
      make("td", { className: roles[j] ? "used" : "" }, read[j] ?? short(cells[j] ?? "")),
    );
    return make("tr", {}, first, ...rest);
  });
  return make(
    "table",
    { className: "rows" },
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Row"), ...headings)),
    make("tbody", {}, ...rows),
  );
}

/** A row's reason, and the control that keeps it.
 * @param {Omission} omission @param {string[]} names @param {Choice} choice */
export function omittedRow({ row: { line, cells }, why, column }, names, { label, used }) {
  let reason = why === "long" ? "has more cells than there are names" : "was unticked";
  const control = make("input", { type: "checkbox", ariaLabel: `Keep row ${line}` });
  if (why === "cell") {
    const [cell, wanted] = [cells[column], column === label ? "label" : "number"];
    reason = `has ${cell ? `“${short(cell)}”` : "nothing"} under “${short(names[column])}”`;
    const ariaLabel = `Keep row ${line} with the ${wanted}`;
    Object.assign(control, { type: "text", ariaLabel, placeholder: wanted });
  }
  control.onchange = () => {
    if (why === "cell") cells[column] = control.value.trim();
    used.set(line, true);
  };
  const words = make(
    "span",
    {},
    `Row ${line} ${reason}.`,
    make("small", {}, short(cells.join(" · "))),
  );
  return make("li", {}, words, make("label", {}, why === "cell" ? "Keep with " : "Keep ", control));
}

/** A label that is neither class, and a choice of the class to count it as.
 * @param {import("./columns.js").Label} label @param {number[]} lines Of its rows.
 * @param {string[]} classes @param {Map<string, string>} moved The choices so far, by label. */
export function otherLabel({ name }, lines, classes, moved) {
  const options = [
    ["", "Leave out"],
    ...classes.map((each, i) => [`${i}`, `Count as ${short(each)}`]),
  ];
  const control = make(
    "select",
    { ariaLabel: `The label ${name}` },
    ...options.map(([value, text]) => make("option", { value }, text)),
  );
  control.value = moved.get(name) ?? "";
  control.onchange = () => moved.set(name, control.value);
  const some = `${lines.slice(0, 8).join(", ")}${lines.length > 8 ? ", …" : ""}`;
  const where = lines.length === 1 ? `Row ${some}` : `${lines.length} rows: ${some}`;
  const words = make("span", {}, `“${short(name)}” is neither class.`, make("small", {}, where));
  return make("li", {}, words, control);
}
