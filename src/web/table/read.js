// A reader's file and their choices, to rows. Nothing here touches the page.

import { linesOf } from "./cells.js";
import { classesOf } from "./classes.js";
import { excess, sift, survey } from "./columns.js";
import { plainLabel, short } from "./labels.js";
import { MAX_ROWS } from "./limits.js";
import { pictureOf } from "./picture.js";
import { remarks } from "./remarks.js";
import { arrange, likelyHeader } from "./table.js";

/**
 * All that a reader has said. What they have not said is worked out, or asked. Each choice names its
 * column by its place, and its row or its value by a line, so that it outlasts any other choice.
 * @typedef {object} Choices
 * @property {string} [encoding]
 * @property {string} [separator]
 * @property {number} [header] Its line from 0, or -1 if there is none.
 * @property {string} [end] Which cells the names belong to, if they differ in number.
 * @property {boolean} [sample] Whether to take some of the rows of a table that has too many.
 * @property {number} [label]
 * @property {boolean} [split] Whether to hold out some rows.
 * @property {Record<number, ColumnChoices>} [columns]
 * @property {Record<number, boolean>} [rows] Those that are kept or left out, by line.
 */
/**
 * @typedef {object} ColumnChoices
 * @property {boolean} [ticked]
 * @property {import("./columns.js").Kind} [kind]
 * @property {import("./columns.js").Gaps} [gaps]
 * @property {import("./cells.js").Mark} [mark]
 * @property {Record<number, string>} [typed] Cells, by line.
 * @property {string} [way] As the label: "values" or "cut".
 * @property {string} [cut]
 * @property {number} [positive]
 * @property {number} [negative] Or 0, for every other label.
 * @property {Record<number, string>} [moved] The class of a further label: "0", "1" or "".
 */
/** What must be settled, and perhaps one press that settles it.
 * @typedef {{ text: string, remedy?: { words: string, choices: Choices } }} Question */

export const ENCODING =
  "Some letters or signs show as �. To read them, choose the file's encoding.";

/** The choices with some more. @template {object} T @param {T} choices @param {T} more @returns {T} */
export function choose(choices, more) {
  const both = Object.entries(more).map(([key, value]) => {
    const old = /** @type {any} */ (choices)[key];
    return [key, typeof value === "object" ? choose(old ?? {}, value) : value];
  });
  return { ...choices, ...Object.fromEntries(both) };
}

/** The function, worked out again only when its arguments change. A long table takes a moment.
 * @template {unknown[]} A @template R @param {(...given: A) => R} work */
function lasting(work) {
  /** @type {{ given: A, result: R } | undefined} */
  let last;
  return (/** @type {A} */ ...given) => {
    if (!last?.given.every((one, i) => one === given[i])) last = { given, result: work(...given) };
    return last.result;
  };
}
const parsed = lasting(linesOf);
const arranged = lasting(arrange);

/** How the file reads, as far as the choices go. `opened` is there once no question is left.
 * @param {Uint8Array | string} file Its bytes, or what was pasted. @param {Choices} choices */
export function readTable(file, choices = {}) {
  const text = parsed(file, choices.encoding, choices.separator);
  const header = choices.header ?? likelyHeader(text.lines);
  const typed = JSON.stringify(
    Object.entries(choices.columns ?? {}).flatMap(([place, { typed }]) =>
      typed ? [[place, typed]] : [],
    ),
  );
  const table = arranged(text.lines, header, choices.end ?? "", choices.sample ?? false, typed);
  const found = survey(table);
  const label =
    (choices.label ?? Infinity) < found.length ? Number(choices.label) : plainLabel(found);
  const columns = found.map((column) => ({ ...column, ...choices.columns?.[column.place] }));
  const offered = columns.filter(({ place }) => place !== label);
  // In a table of a few rows, 1, 2, 3 may well be a feature.
  if (offered.filter(({ ticked }) => ticked).length < 2)
    for (const each of offered)
      each.ticked = choices.columns?.[each.place]?.ticked ?? (each.ticked || each.counts);
  const features = offered.filter(({ ticked }) => ticked);
  const classes = classesOf(table, columns[label], choices.columns?.[label] ?? {});
  const reading = { ...text, header, table, label, columns, offered, features, classes };

  const question = firstQuestion(reading, choices, columns[label]);
  const sifted = sift(question ? { ...table, rows: [] } : table, reading, choices.rows ?? {});
  const picture = question ?? pictureOf(reading, sifted, choices.split ?? true);
  if ("text" in picture) return { ...reading, ...sifted, question: picture, opened: null };
  const summary = remarks(reading, sifted, picture.repeats);
  const { points, own, whole } = picture;
  return { ...reading, ...sifted, question: null, opened: { points, own, whole, summary } };
}

/** @typedef {ReturnType<typeof readTable>} Result */
/**
 * @typedef {ReturnType<typeof linesOf> & { table: import("./table.js").Table, label: number,
 *   offered: Column[], features: Column[], classes: ReturnType<typeof classesOf> }} Reading
 * @typedef {import("./columns.js").Column} Column
 */

/** The same choice for each of some columns. @param {Column[]} some @param {ColumnChoices} choice */
const forEach = (some, choice) => ({
  columns: Object.fromEntries(some.map(({ place }) => [place, choice])),
});

/** @param {Reading} reading @param {Choices} choices @param {Column | undefined} label
 * @returns {Question | undefined} */
function firstQuestion({ fault, lines, table, offered, features, classes }, choices, label) {
  if (fault) return { text: `This table cannot be used. ${fault}` };
  if (table.rows.length > MAX_ROWS) {
    const [has, limit] = [table.rows.length, MAX_ROWS].map((count) => count.toLocaleString("en"));
    const remedy = { words: `Use a random ${limit}`, choices: { sample: true } };
    return { text: `It has ${has} rows, and the playground takes up to ${limit}.`, remedy };
  }
  if (!table.filled.length) {
    const isGarbled = lines.some((cells) => `${cells}`.includes("�"));
    return {
      text: isGarbled ? ENCODING : "No row has two features and a label. Check the separator.",
    };
  }
  if (table.extra && !choices.end) {
    const differ = table.extra > 0 ? "more" : "fewer";
    return {
      text: `The rows have ${differ} cells than the header has names. Choose how they line up.`,
    };
  }
  if (!label) return { text: "Under Label, choose the column to predict." };
  if ((features.length < 2 ? offered : features).some(({ isGarbled }) => isGarbled))
    return { text: ENCODING };
  if (features.length < 2) return { text: "Tick at least two columns." };

  const [unclear, ...others] = features.filter(({ kind }) => !kind);
  if (unclear) {
    const text = `“${short(unclear.name)}” ${unclear.doubt}. Choose what it holds, or untick it.`;
    const all = [unclear, ...others];
    const words = `Take all ${all.length} such columns as numbers`;
    return {
      text,
      remedy: all.length > 2 ? { words, choices: forEach(all, { kind: "numbers" }) } : undefined,
    };
  }
  const amounts = [
    ...features.filter(({ kind }) => kind === "numbers"),
    ...(classes.isCut ? [label] : []),
  ];
  const unmarked = amounts.filter(({ mark }) => !mark);
  if (unmarked.length) {
    const [{ name, ambiguous }] = unmarked;
    const text = `Under “${short(name)}”, ${ambiguous} can be read in two ways. Choose its decimal mark.`;
    const mark = amounts.find(({ place }) => choices.columns?.[place]?.mark)?.mark;
    const words = `Use the same mark in the other ${unmarked.length}`;
    return { text, remedy: mark ? { words, choices: forEach(unmarked, { mark }) } : undefined };
  }
  if (classes.fault) return { text: classes.fault };
  const { text, drop } = excess(features);
  const words = `Untick ${drop.length > 1 ? `those ${drop.length}` : "it"}`;
  return text ? { text, remedy: { words, choices: forEach(drop, { ticked: false }) } } : undefined;
}
