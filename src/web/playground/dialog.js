// The dialog in which a reader opens a table, sees how it was read, and chooses its columns.

import { make } from "../make.js";
import { short } from "../table/labels.js";
import { MAX_MEGABYTES } from "../table/limits.js";
import { choose, ENCODING, readTable } from "../table/read.js";
import { keep, kept } from "./kept.js";
import { columnItem, markMenu, omittedRow, otherLabel, preview } from "./preview.js";

/** @typedef {import("../table/read.js").Choices} Choices */

const LISTED = 30; // rows that are left out, at a time
const DOUBLE_CLICK = 500; // milliseconds

/** @param {HTMLDialogElement} dialog @param {(opened: import("../table/picture.js").Opened) => void} use */
export async function setUp(dialog, use) {
  /** @param {string} name */
  const part = (name) =>
    /** @type {HTMLInputElement} */ (dialog.querySelector(`[data-part=${name}]`));
  let { file, choices } = await kept();
  let result = readTable(file, choices);
  let room = LISTED;

  /** @param {Choices} more */
  function change(more) {
    choices = choose(choices, more);
    show();
  }

  /** @param {typeof file} next */
  function take(next) {
    [file, choices, room] = [next, {}, LISTED];
    show();
  }

  /** @param {string} name @param {(string | number)[][]} options @param {string | number} chosen */
  function offer(name, options, chosen) {
    part(name).replaceChildren(...options.map(([value, text]) => make("option", { value, text })));
    part(name).value = String(chosen);
  }

  function showReading() {
    const { encoding, separator, header, lines, table, fault } = result;
    part("reading").hidden = file === "";
    part("encoding").disabled = typeof file === "string";
    [part("encoding").value, part("separator").value] = [encoding, separator];
    const first = lines
      .slice(0, header + 12)
      .map((cells, i) => [i, `${i + 1}: ${short(cells.join(", "))}`]);
    offer("header", [[-1, "There is none"], ...first], header);
    part("choices").hidden = file === "" || Boolean(fault);
    part("uneven").hidden = !table.extra;
    part("end").value = choices.end ?? "";
    part("split").checked = choices.split ?? true;
  }

  function showLabel() {
    const { table, label, classes } = result;
    offer("label", [[-1, "Choose"], ...table.names.map((name, j) => [j, short(name)])], label);
    const way = label < 0 ? "" : classes.isCut ? "cut" : "values";
    [part("ways").hidden, part("way").value] = [!classes.canCut, way];
    for (const each of dialog.querySelectorAll("[data-way]"))
      each.toggleAttribute("hidden", each.getAttribute("data-way") !== way);
    if (part("cut").value !== classes.cut) part("cut").value = classes.cut;
    part("label-mark").replaceChildren(
      ...(classes.isCut ? markMenu(result.columns[label], change) : []),
    );
    const options = (/** @type {typeof classes.listed} */ some) =>
      some.map(({ name, lines }) => [lines[0], short(name)]);
    offer("positive", options(classes.listed), classes.positive?.lines[0] ?? "");
    const rest = classes.rivals.length > 1 ? [[0, "Every other label"]] : [];
    offer("negative", [...options(classes.rivals), ...rest], classes.negative?.lines[0] ?? 0);
  }

  function showRows() {
    const { offered, omitted, classes, question } = result;
    part("columns").replaceChildren(...offered.map((column) => columnItem(column, result, change)));
    part("preview").replaceChildren(preview(result, choices.rows ?? {}, change));
    const singly = omitted.filter(({ why }) => why !== "label" || classes.isCut);
    part("omitted").replaceChildren(
      ...(question ? [] : classes.others).map((other) => otherLabel(other, result, change)),
      ...singly.slice(0, room).map((omission) => omittedRow(omission, result, change)),
    );
    part("more").hidden = singly.length <= room;
  }

  function show() {
    const focused = document.activeElement?.ariaLabel;
    result = readTable(file, choices);
    showReading();
    showLabel();
    showRows();
    const { question, opened, table, offered } = result;
    const said = question?.text ?? opened?.summary ?? "";
    const isGarbled =
      opened && (`${said}${table.names}`.includes("�") || offered.some((c) => c.isGarbled));
    part("said").textContent = file === "" ? "" : `${said} ${isGarbled ? ENCODING : ""}`.trim();
    part("said").classList.toggle("right", Boolean(opened));
    part("use").disabled = !opened;
    part("remedy").hidden = !question?.remedy;
    part("remedy").textContent = question?.remedy?.words ?? "";
    if (dialog.open && !dialog.contains(document.activeElement)) {
      const controls = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("[aria-label]")]);
      (controls.find(({ ariaLabel }) => ariaLabel === focused) ?? part("preview")).focus();
    }
    const asking = [...dialog.querySelectorAll("select")].find(
      (box) => !box.value && box.offsetParent && !box.disabled,
    );
    if (question && result.label >= 0) asking?.scrollIntoView({ block: "center" });
  }

  /** @param {import("../table/read.js").ColumnChoices} more */
  const ofLabel = (more) => ({ columns: { [result.label]: more } });
  /** @type {Record<string, (value: string) => Choices>} What each control chooses. */
  const controls = {
    encoding: (encoding) => ({ encoding }),
    separator: (separator) => ({ separator }),
    header: (line) => ({ header: Number(line) }),
    end: (end) => ({ end }),
    label: (place) => ({ label: Number(place) }),
    split: () => ({ split: part("split").checked }),
    way: (way) => ofLabel({ way }),
    cut: (cut) => ofLabel({ cut }),
    positive: (line) => ofLabel({ positive: Number(line) }),
    negative: (line) => ofLabel({ negative: Number(line) }),
  };
  for (const [name, chosen] of Object.entries(controls))
    part(name).addEventListener("input", () => change(chosen(part(name).value)));
  dialog.addEventListener("input", (event) => event.stopPropagation()); // no need to redraw
  part("pasted").addEventListener("input", () => take(part("pasted").value));
  part("file").addEventListener("change", async () => {
    const [given] = part("file").files ?? [];
    part("file").value = part("pasted").value = "";
    // One byte past the limit is enough to refuse it.
    if (given) take(new Uint8Array(await given.slice(0, MAX_MEGABYTES * 1e6 + 1).arrayBuffer()));
  });
  /** @type {Record<string, () => void>} */
  const buttons = {
    remedy: () => change(result.question?.remedy?.choices ?? {}),
    none: () =>
      change({
        columns: Object.fromEntries(result.offered.map((c) => [c.place, { ticked: false }])),
      }),
    more() {
      room += 10 * LISTED;
      show();
    },
    close: () => dialog.close(),
    use() {
      dialog.close();
      if (result.opened) use(result.opened);
      keep(file, choices);
    },
  };
  for (const [name, press] of Object.entries(buttons)) part(name).addEventListener("click", press);
  dialog.addEventListener("click", (click) => dialog.open || ignoreAnother(click));
  if (typeof file === "string") part("pasted").value = file;
  show();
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
