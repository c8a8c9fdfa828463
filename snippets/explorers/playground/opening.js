// The dialog in which a reader opens a table, sees how it was read, and chooses its columns.

import { make } from "../../make.js";
import { decimalMark, isNumber, read } from "./cells.js";
import { byPromise, guess, labels, short, sift, toPoints } from "./columns.js";
import { omittedRow, otherLabel, preview } from "./preview.js";
import { arrange, likelyHeader } from "./table.js";

/** @typedef {ReturnType<typeof toPoints>} Opened */

const ROLES = ["across", "up", "label"];
const EVERY_OTHER = ""; // which no label is
const NO = /^(no|non|not|nein|nicht|nee|nej|nie|нет)( |$)/i; // which is seldom the class to look for
const LISTED = 30; // rows that are left out, at a time
const DOUBLE_CLICK = 500; // milliseconds
const ENCODING = "Some letters show as �. To read them, choose the file's encoding.";

/** @param {HTMLDialogElement} dialog @param {(opened: Opened) => void} use */
export function setUp(dialog, use) {
  /** @param {string} name */
  const part = (name) =>
    /** @type {HTMLInputElement} */ (dialog.querySelector(`[data-part=${name}]`));
  const columns = () => ROLES.map((role) => Number(part(role).value));
  /** @type {File | string} */
  let source = "";
  /** @type {string[][]} */
  let lines = [];
  let table = arrange([], -1, "");
  /** @type {import("./columns.js").Label[]} */
  let listed = [];
  /** @type {Opened} */
  let opened;
  let [attempts, room] = [0, LISTED];
  /** @type {Map<number, boolean>} The rows that the reader has kept or left out. */
  const used = new Map();
  /** @type {Map<string, string>} The class that they have given each further label. */
  const moved = new Map();

  /** @param {string} message */
  function say(message, good = false) {
    part("said").textContent = message;
    part("said").classList.toggle("right", good);
    part("use").disabled = !good;
  }

  /** @param {string} name @param {(string | number)[][]} options @param {string | number} chosen */
  function offer(name, options, chosen) {
    part(name).replaceChildren(...options.map(([value, text]) => make("option", { value, text })));
    part(name).value = String(chosen);
  }

  // Each of these steps takes one choice as made, and offers the next.

  /** @param {string} separator */
  async function readFile(separator) {
    const attempt = ++attempts;
    const found = await read(source, part("encoding").value, separator).catch((error) => error);
    if (attempt !== attempts) return; // another table came while this one was being read
    part("reading").hidden = !source;
    part("encoding").disabled = typeof source === "string";
    if (found instanceof Error) return refuse(found);
    lines = found.lines;
    part("separator").value = found.separator;
    const top = likelyHeader(lines);
    const first = lines
      .slice(0, top + 12)
      .map((cells, i) => [i, `${i + 1}: ${short(cells.join(", "))}`]);
    offer("header", [[-1, "There is none"], ...first], top);
    part("end").value = "";
    used.clear();
    takeHeader();
  }

  function takeHeader() {
    try {
      table = arrange(lines, Number(part("header").value), part("end").value);
    } catch (error) {
      return refuse(error);
    }
    part("choices").hidden = false;
    part("uneven").hidden = !table.extra;
    for (const [role, column] of Object.entries(guess(table)))
      offer(role, [...table.names.entries()], column);
    takeNumbers();
    takeLabel();
  }

  function takeNumbers() {
    const [across, up] = columns();
    const cells = table.rows.flatMap(({ cells }) => [cells[across] ?? "", cells[up] ?? ""]);
    part("mark").value = decimalMark(cells);
  }

  function takeLabel() {
    listed = labels(table, columns()[2]);
    const two = byPromise(listed).slice(0, 2);
    const likely = listed.filter((label) => two.includes(label)).map(({ name }) => name);
    const positive = likely.findLast((name) => !NO.test(name)) ?? likely.at(-1) ?? "";
    offer(
      "positive",
      listed.map(({ name }) => [name, short(name)]),
      positive,
    );
    takePositive();
  }

  function takePositive() {
    const others = byPromise(listed).filter(({ name }) => name !== part("positive").value);
    const options = others.map(({ name }) => [name, short(name)]);
    if (others.length > 1) options.push([EVERY_OTHER, "Every other label"]);
    offer("negative", options, others[0]?.name ?? "");
    takeNegative();
  }

  function takeNegative() {
    moved.clear();
    if (part("negative").value === EVERY_OTHER) for (const { name } of listed) moved.set(name, "0");
    room = LISTED;
    show();
  }

  /** @param {unknown} error */
  function refuse(error) {
    part("choices").hidden = true;
    say(`This table cannot be used. ${/** @type {Error} */ (error).message}`);
  }

  /** What the reader must settle before any row can be read, if anything. */
  function question() {
    const { names, rows, filled, extra } = table;
    const [across, up, label] = columns();
    if (!filled.length && lines.some((cells) => `${cells}`.includes("�"))) return ENCODING;
    if (!filled.length)
      return "No row has two numbers and a label. Check the separator, and take any units out of the cells.";
    if (extra && !part("end").value)
      return `The rows have ${extra > 0 ? "more" : "fewer"} cells than the header has names. Choose how they line up.`;
    if (new Set([across, up, label]).size < 3) return "Choose three different columns.";
    for (const j of [across, up]) {
      if (rows.some(({ cells }) => /\d/.test(cells[j]) && cells[j].includes("�"))) return ENCODING;
      if (!rows.some(({ cells }) => isNumber(cells[j] ?? "")))
        return `“${names[j]}” holds no numbers. Choose another column.`;
    }
    if (!part("mark").value)
      return "A number such as 1,234 or 1.234 can be read in two ways. Choose the decimal mark.";
    if (listed.length < 2)
      return `A label needs 2 to 50 different values, and “${names[label]}” does not have that.`;
    return "";
  }

  function show() {
    const [across, up, label] = columns();
    const { names, rows } = table;
    const pair = [part("negative").value, part("positive").value];
    const others = listed.filter(({ name }) => !pair.includes(name));
    /** @type {Map<string, number>} */
    const classes = new Map();
    for (const { name, spellings } of listed) {
      const y = pair.includes(name) ? String(pair.indexOf(name)) : moved.get(name);
      for (const spelling of y ? spellings : []) classes.set(spelling, Number(y));
    }
    const mark = /** @type {import("./cells.js").Mark} */ (part("mark").value);
    const choice = { across, up, label, mark, classes, used };
    const asked = question();
    const { kept, omitted } = asked ? { kept: [], omitted: [] } : sift(table, choice);
    const called = [pair[0] || `not ${pair[1]}`, pair[1]];

    const singly = omitted.filter(({ why }) => why !== "label");
    /** @param {string[]} spellings */
    const linesOf = (spellings) =>
      rows.filter(({ cells }) => spellings.includes(cells[label])).map(({ line }) => line);
    const focused = document.activeElement?.ariaLabel;
    part("preview").replaceChildren(
      preview(names, kept.length ? kept : rows.map((row) => ({ row })), choice),
    );
    part("omitted").replaceChildren(
      ...(asked ? [] : others).map((each) =>
        otherLabel(each, linesOf(each.spellings), called, moved),
      ),
      ...singly.slice(0, room).map((each) => omittedRow(each, names, choice)),
    );
    part("more").hidden = singly.length <= room;
    if (!dialog.contains(document.activeElement)) {
      const controls = [...part("omitted").querySelectorAll("select")];
      (controls.find(({ ariaLabel }) => ariaLabel === focused) ?? part("preview")).focus();
    }
    if (asked) {
      const open = [part("end"), part("mark")].find((box) => !box.value && box.offsetParent);
      open?.scrollIntoView({ block: "center" });
      return say(asked);
    }

    try {
      const points = kept.map(({ point }) => point);
      opened = toPoints(points, [names[across], names[up]], called, part("split").checked);
    } catch (error) {
      return say(/** @type {Error} */ (error).message);
    }
    const alike = listed.find(({ spellings }) => spellings.length > 1)?.spellings.slice(0, 3);
    if (alike) opened.summary += ` “${alike.join("” and “")}” count as one.`;
    if (omitted.length)
      opened.summary += ` ${omitted.length > 1 ? `Another ${omitted.length} rows are` : "Another row is"} left out. The list under the choices says why.`;
    const isGarbled = [...names, ...classes.keys()].some((text) => text.includes("�"));
    say(`${opened.summary} ${isGarbled ? ENCODING : ""}`.trim(), true);
  }

  /** @param {File | string} given */
  function take(given) {
    source = given;
    part("encoding").value = "utf-8";
    if (source) return readFile("");
    attempts++;
    part("reading").hidden = part("choices").hidden = true;
    say("");
  }

  /** @type {Record<string, () => unknown>} What follows a change to each control. */
  const steps = {
    file() {
      const [file] = part("file").files ?? [];
      part("file").value = part("pasted").value = "";
      if (file) take(file);
    },
    pasted() {},
    encoding: () => readFile(""),
    separator: () => readFile(part("separator").value),
    header: takeHeader,
    end: takeHeader,
    label: takeLabel,
    positive: takePositive,
    negative: takeNegative,
  };
  dialog.addEventListener("input", (event) => event.stopPropagation()); // no need to redraw
  part("pasted").addEventListener("input", () => take(part("pasted").value));
  dialog.addEventListener("change", ({ target }) => {
    const name = /** @type {HTMLElement} */ (target).dataset.part ?? "";
    if (name === "across" || name === "up") takeNumbers();
    if (!name) listed = labels(table, columns()[2]); // a label may have been typed
    (steps[name] ?? show)();
  });
  part("more").addEventListener("click", () => {
    room += 10 * LISTED;
    show();
  });
  part("close").addEventListener("click", () => dialog.close());
  part("use").addEventListener("click", () => {
    dialog.close();
    use(opened);
  });
  dialog.addEventListener("click", (click) => dialog.open || ignoreAnother(click));
}

/** The second half of a double click would land on whatever was under the dialog.
 * @param {MouseEvent} first */
function ignoreAnother(first) {
  const over = new AbortController();
  /** @param {MouseEvent} event */
  function ignore(event) {
    const isLate = event.timeStamp - first.timeStamp > DOUBLE_CLICK;
    if (isLate || Math.hypot(event.x - first.x, event.y - first.y) > 8) return over.abort();
    event.stopPropagation();
    event.preventDefault();
  }
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"]))
    addEventListener(type, ignore, { capture: true, signal: over.signal });
}
