// What the dialog shows of a table: some rows, its columns, and each row that is left out.

import { make } from "../make.js";
import { short } from "../table/labels.js";

/** @typedef {import("../table/read.js").Result} Result */
/** @typedef {import("../table/columns.js").Column} Column */
/** @typedef {(more: import("../table/read.js").Choices) => void} Change */
/** @typedef {{ row: import("../table/table.js").Row, point?: number[] }} Shown */

const MAX_COLUMNS = 60;
/** @type {Record<string, string>} By the kind of column, and what is done with its gaps. */
const KINDS = {
  "numbers drop": "Numbers",
  "numbers keep": "Numbers, gaps filled",
  "categories drop": "Categories",
  "categories keep": "Categories, gaps too",
  "categories blank": "Categories, only blanks are gaps",
};
const MARKS = { ".": "Point, as in 1.5", ",": "Comma, as in 1,5" };

/** With nothing chosen, it asks.
 * @param {string} ariaLabel @param {string[][]} options @param {string} chosen @param {(value: string) => void} take */
function menu(ariaLabel, options, chosen, take) {
  const listed = options.map(([value, text]) => make("option", { value, text }));
  if (!listed.some(({ value }) => value === chosen))
    listed.unshift(make("option", { value: "", text: "Choose", hidden: true }));
  const select = make("select", { ariaLabel, onchange: () => take(select.value) }, ...listed);
  select.selectedIndex = Math.max(
    listed.findIndex(({ value }) => value === chosen),
    0,
  );
  return select;
}

/** The first and the last, and those with the largest and smallest numbers, as a total has.
 * @param {Shown[]} all @param {Column[]} features @param {Record<number, boolean>} used */
function telling(all, features, used) {
  const chosen = new Set([...all.slice(0, 3), ...all.slice(-2)]);
  const amounts = [...features.keys()].filter((i) => features[i].kind === "numbers");
  for (const axis of all[0]?.point ? amounts.slice(0, 2) : []) {
    const values = all.map(({ point = [] }) => point[axis]);
    for (const end of [Math.min, Math.max]) chosen.add(all[values.indexOf(end(...values))]);
  }
  return all.filter((each) => chosen.has(each) || used[each.row.line]);
}

/** A row with a point shows what was read from it. Its box can be unticked.
 * @param {Result} result @param {Record<number, boolean>} used @param {Change} change */
export function preview({ table, kept, features, label }, used, change) {
  const [{ names }, all] = [table, kept.length ? kept : table.rows.map((row) => ({ row }))];
  /** @type {Record<number, string>} */
  const roles = {
    ...Object.fromEntries(features.map(({ place }) => [place, "used"])),
    [label]: "label",
  };
  const columns = [...names.keys()].filter((j) => j < MAX_COLUMNS || j === label);
  const headings = columns.map((j) =>
    make("th", { scope: "col" }, short(names[j]), make("small", {}, roles[j] ?? "")),
  );
  const rows = telling(all, features, used).map(({ row: { line, cells }, point }) => {
    /** @type {Record<number, string>} */
    const read = {};
    for (const [i, { place, kind }] of features.entries())
      if (kind === "numbers" && point && Number.isFinite(point[i])) read[place] = String(point[i]);
    const box = make("input", { type: "checkbox", checked: true, ariaLabel: `Use row ${line}` });
    box.onchange = () => change({ rows: { [line]: false } });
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

/** The choice of a decimal mark, if the column leaves that in doubt.
 * @param {Column} column @param {Change} change */
export function markMenu({ name, place, mark, ambiguous }, change) {
  /** @param {any} mark */
  const take = (mark) => change({ columns: { [place]: { mark } } });
  return ambiguous ? [menu(`The decimal mark of ${name}`, Object.entries(MARKS), mark, take)] : [];
}

/** A column's box, and the choice of what it holds.
 * @param {Column} column @param {Result} result @param {Change} change */
export function columnItem(column, result, change) {
  const { name, place, ticked, kind, gaps, kinds, hasMarks } = column;
  const box = make("input", { type: "checkbox", checked: ticked, ariaLabel: name });
  box.onchange = () => change({ columns: { [place]: { ticked: box.checked } } });
  const options = Object.entries(KINDS).filter(
    ([key]) => kinds.some((one) => key.startsWith(one)) && (hasMarks || !key.endsWith("blank")),
  );
  const holds = menu(`What ${name} holds`, options, `${kind} ${gaps}`, (value) => {
    const [kind, gaps] = /** @type {any[]} */ (value.split(" "));
    change({ columns: { [place]: { kind, gaps } } });
  });
  holds.disabled = !ticked;
  const marks = ticked && kind === "numbers" ? markMenu(column, change) : [];
  const said = make("small", {}, ticked ? note(column, result) : column.why);
  const words = make("span", {}, make("label", {}, box, ` ${short(name)}`), said);
  return make("li", {}, words, make("span", {}, holds, ...marks));
}

/** What was read in a column that is used: its range, in which a code such as −999 stands out, and
 * how many rows it loses. @param {Column} column @param {Result} result */
function note(column, { kept, features, unread }) {
  if (!column.kind) return `It ${column.doubt}`;
  const i = features.indexOf(column);
  let [low, high] = [Infinity, -Infinity];
  for (const { point } of column.kind === "numbers" ? kept : [])
    if (Number.isFinite(point[i]))
      [low, high] = [Math.min(low, point[i]), Math.max(high, point[i])];
  const range = low <= high ? `${low} to ${high}. ` : "";
  const example = unread[i].find(Boolean);
  const cause = example ? `such as “${short(example)}”` : "that are blank";
  return range + (unread[i].length ? `Rows lost: ${unread[i].length}, for cells ${cause}` : "");
}

/** A row's reason, and the control that keeps it.
 * @param {import("../table/columns.js").Omission} omission @param {Result} result @param {Change} change */
export function omittedRow({ row: { line, cells }, why, column }, { table, label }, change) {
  let reason = why === "long" ? "has more cells than there are names" : "was unticked";
  const control = make("input", { type: "checkbox", ariaLabel: `Keep row ${line}` });
  if (column >= 0) {
    const [cell, wanted] = [cells[column], column === label ? "label" : "value"];
    reason = `has ${cell ? `“${short(cell)}”` : "nothing"} under “${short(table.names[column])}”`;
    const ariaLabel = `Keep row ${line} with the ${wanted}`;
    Object.assign(control, { type: "text", ariaLabel, placeholder: wanted });
  }
  control.onchange = () => {
    control.onchange = null; // taking it off the page would report the change again
    const columns = column < 0 ? {} : { [column]: { typed: { [line]: control.value.trim() } } };
    change({ rows: { [line]: true }, columns });
  };
  const whole = make("small", {}, short(cells.join(" · ")));
  const words = make("span", {}, `Row ${line} ${reason}.`, whole);
  return make("li", {}, words, make("label", {}, column >= 0 ? "Keep with " : "Keep ", control));
}

/** A label that is neither class, and a choice of the class to count it as.
 * @param {Result["classes"]["others"][0]} other @param {Result} result @param {Change} change */
export function otherLabel({ label: { name, lines }, y }, { classes, label }, change) {
  const options = classes.called.map((each, i) => [`${i}`, `Count as ${short(each)}`]);
  const control = menu(`The label ${name}`, [["", "Leave out"], ...options], y, (value) =>
    change({ columns: { [label]: { moved: { [lines[0]]: value } } } }),
  );
  const some = `${lines.slice(0, 8).join(", ")}${lines.length > 8 ? ", …" : ""}`;
  const where = lines.length === 1 ? `Row ${some}` : `${lines.length} rows: ${some}`;
  const words = make("span", {}, `“${short(name)}” is neither class.`, make("small", {}, where));
  return make("li", {}, words, control);
}
