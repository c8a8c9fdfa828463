// A reader's table, from its bytes to its rows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../src/web/chance.js";
import { choose, readTable } from "../../src/web/table/read.js";
import { repeated } from "../../src/web/table/repeats.js";

const random = seeded("tables");
const range = (length) => [...Array(length).keys()];
const amount = (low, high) => Number((low + (high - low) * random()).toFixed(2));
const ROWS = range(40).map((i) => [amount(1, 9), amount(900, 2400), i % 3 ? "no" : "yes"]);
const HEADER = ["hours", "pay", "passed"];

const table = (rows = ROWS, header = HEADER, between = ",", cell = String) =>
  [header, ...rows].map((row) => `${row.map(cell).join(between)}\n`).join("");
/** The same rows, with one more column in front. */
const withColumn = (name, cell, rows = ROWS) =>
  table(
    rows.map((row, i) => [cell(i, row), ...row]),
    [name, ...HEADER],
  );
const western = (text) => Buffer.from(text.replaceAll("€", "\x80"), "latin1");
const read = (file, choices) =>
  readTable(typeof file === "string" ? Buffer.from(file) : file, choices);
function said(file, choices) {
  const { question, opened } = read(file, choices);
  return question?.text ?? opened.summary;
}
function says(file, words, choices) {
  assert.ok(said(file, choices).includes(words), `${said(file, choices)} lacks ${words}`);
}
const points = (file, choices) => read(file, choices).opened?.points ?? said(file, choices);
const CLEAN = points(table());
const german = table(ROWS, HEADER, ";", (cell) => String(cell).replace(".", ","));
const quoted = (cell) => `"${cell}"`;

test("every fourth row of each class is held out", () => {
  assert.deepEqual(CLEAN[0], [...ROWS[0].slice(0, 2), 1, 0]);
  for (const y of [0, 1])
    for (const [i, point] of CLEAN.filter((each) => each[2] === y).entries())
      assert.equal(point[3], Number(i % 4 === 3));
});

for (const [name, file] of Object.entries({
  "semicolons and decimal commas": german,
  "a title and semicolons": `Class 4, spring;;\n;;\n${german}`,
  tabs: table(ROWS, HEADER, "\t"),
  "a byte order mark": `\ufeff${table().replaceAll("\n", "\r\n")}`,
  "mixed line endings": table().replaceAll("yes\n", "yes\r\n"),
  "wide digits": table().replaceAll("1", "１"),
  "a total": `${withColumn("who", (i) => (i ? `s${i}` : "Max"))}Total (40),200,6000,20\nMax,9,2000,1`,
  "a title with commas": `Run 3, group 2, day 1\n${german}`,
  "R's spaces": table(ROWS, HEADER, " ", (c) => (typeof c === "string" ? quoted(c) : c)),
  "a second header": table(ROWS.slice(0, 9)) + table(ROWS.slice(9)),
  units: table().replace("passed\n", "passed\nh,EUR,y/n\n"),
  "a first row of words": table().replace("passed\n", "passed\nabsent,absent,no\n"),
  "aligned columns": table(ROWS, HEADER, " ", (cell) => String(cell).padStart(9)),
  comments: "# a comment of five words\n".repeat(50) + table(),
  "a separator after each row": table().replace(/(yes|no)\n/g, "$1,\n"),
  "a quoted comma after a space": table(
    ROWS.map(([a, b, c]) => [a, b, `"Doe, ${a}"`, c]),
    ["hours", "pay", "name", "passed"],
    ", ",
  ),
  "a sum in German": `${german}Summe;200,5;6000,5\n`,
  exponents: table(ROWS.map(([a, b, c]) => [a.toExponential(3).toUpperCase(), b, c])),
  "Windows-1252": western(withColumn("größe", (i) => `é${i}`)),
  "UTF-16": Buffer.from(`\ufeff${table(ROWS, HEADER, "\t")}`, "utf16le"),
  "lists in a cell": withColumn("tags", (i) => `a|b|${i}`),
  "quotes after spaces": table().replace(",yes", ', "yes"'),
  quotes: table(ROWS, HEADER, ",", quoted),
  thousands: table(ROWS.map(([a, b, c]) => [a, quoted(b.toLocaleString("en")), c])),
  spaces: table(ROWS, HEADER, " , "),
  "empty rows": `\n${table().replaceAll("yes\n", "yes\n\n,,\n")}`,
  "a title": `Results, by hours and pay\n\n${table()}`,
  capitals: table().replace(/yes\n$/, "YES\n"),
  "Excel's hint": `sep=;\n${german}`,
  "each column's own decimal mark": table(
    ROWS.map(([a, b, c]) => [a, `${b}`.replace(".", ","), c]),
    HEADER,
    ";",
  ),
}))
  test(`a file with ${name} gives the same rows`, () => assert.deepEqual(points(file), CLEAN));

test("labels and headers of every kind are told apart", () => {
  for (const [header, [no, yes]] of [
    [
      ["a", "b", "spam"],
      ["ham", "spam"],
    ],
    [HEADER, ["-", "+"]],
    [HEADER, ["aa", "Aa"]],
    [HEADER, ["K", "Na"]],
    [
      [2022, 2023, "passed"],
      ["no", "yes"],
    ],
  ]) {
    const rows = ROWS.map(([a, b, label]) => [a, b, label === "yes" ? yes : no]);
    says(table(rows, header), `Of 40 rows, “${yes}” has 14 and “${no}” has 26.`);
  }
  says("2019,2020,group\n1,9,no\n2,7,yes\n4,8,no\n3,5,yes", "Of 4 rows");
  says("Ann,170,,yes\nBob,180,80,no\nCy,165,60,yes\nDi,175,72,no", "Another row is left out");
  says(`1,9,no\n${"2,7,yes\n3,8,no\n4,6,no\n".repeat(9)}`, "Of 28 rows");
  says("a,b,c\n15%,1,no\n22%,2,yes\n0.47,3,no\n35%,4,yes\n9%,2,no", "Another row is left out");
  says("a;b;c\nR$ 1.250,50;1;x\nR$ 900,00;2;\nR$ 7,10;4;x\nR$ 1,00;3;", "“x” has 2 and “(blank)”");
  says("a,b,c\n1,9,nein\n2,7,ja\n4,8,ja", "“ja” has 2 and");
  says("c,x,y\nTotal,1,9\nPartial,2,7\nTotal,4,8\nPartial,3,5", "“Total” has 2");
  says("x,y,c\n1,9,+1\n2,7,-1\n4,8,1\n3,5,-1", "“+1” and “1” count as one");
  says(table(ROWS.slice(1), ROWS[0]), "Of 40 rows");
  says(table(ROWS.slice(1), ROWS[0]), "Of 39 rows", { header: 0 });
});

test("no row is dropped for its name, and no stray label is a class", () => {
  const file = `${withColumn("name", (i) => (i === 7 ? "Total Raisin Bran" : `c${i}`))},200,60000,Summe`;
  says(file, "Of 40 rows, “yes” has 14");
  says(file, "Of 41 rows", { columns: { 3: { negative: 0 } } });
  says(file, "Not used: “name”");
});

test("names that could line up in two ways are asked about", () => {
  for (const [file, end] of [
    [
      table(
        ROWS.map((row, i) => [...row, `note ${i}`]),
        HEADER,
        ";",
      ),
      "first",
    ],
    [table(ROWS.map((row, i) => [i, ...row])), "last"], // as R writes it
    [`# ${table(ROWS, HEADER, " ")}`, "last"], // and NumPy
  ]) {
    says(file, "Choose how they line up");
    assert.deepEqual(points(file, { end }), CLEAN);
  }
});

test("a table that cannot be used says why", () => {
  for (const [file, cause] of [
    [western(table(ROWS.map(([a, b, c]) => [`${a} €`, b, c]))), "the file's encoding"],
    [Buffer.from("PK\x03\x04\x00\x00\xff", "latin1"), "workbook"],
    ["", "No row has two features"],
    ["a,b\n1,2\n", "No row has two features"],
    [table().replace("yes", '"yes'), "quotation mark"],
    [table(ROWS.map(([, b, c]) => [1, b, c])), "Tick at least two columns"],
    ["a;b;c\n1,234;2,345;no\n3,456;1,111;yes", "Under “a”, 1,234 can be read in two ways"],
    ['a,b,c\n"6,423",68,0\n"5,100",41,1', "Choose its decimal mark"],
    [table() + " ".repeat(1e7), "larger than 10 MB"],
  ]) {
    says(file, cause);
    assert.equal(read(file).opened, null);
  }
});

test("a column is judged by its values, and never by its name", () => {
  for (const name of ["Body mass index", "Has phone", "id"])
    assert.equal(
      read(
        withColumn(name, () => amount(18, 35)),
        { label: 3 },
      ).features.length,
      3,
    );
  for (const [cell, doubt] of [
    [(i) => 48_213 + 37 * i + (i % 7), "as an identifier does"],
    [(i) => [10_115, 80_331, 50_667][i % 3], "5 digits, as codes do"],
    [(i) => (i % 4 ? 17_599 + (i % 9) : `PC ${3734 + i}`), "words such as “PC 3734”"],
    [(i) => `0${1 + (i % 9)}.2024`, "start with 0"],
  ]) {
    const file = withColumn("size", cell);
    says(file, doubt, { label: 3 });
    assert.deepEqual(points(file, { label: 3, columns: { 0: { ticked: false } } }), CLEAN);
    assert.ok(read(file, { label: 3, columns: { 0: { kind: "numbers" } } }).opened);
  }
  says(
    withColumn("class", (i) => 1 + (i % 3)),
    "may be codes: “class”",
    { label: 3 },
  );
});

test("one column's decimal mark says nothing of another's", () => {
  const file = table(
    ROWS.map(([a, , c], i) => [a, i % 2 ? 902 + i : "8.984", c]),
    HEADER,
    ";",
  );
  says(file, "Under “pay”, 8.984 can be read in two ways");
  assert.deepEqual(points(file, { columns: { 1: { mark: "," } } })[0].slice(0, 2), [
    ROWS[0][0],
    8984,
  ]);
});

test("a gap in an unticked column costs no row, and NA can be a value beside blanks", () => {
  const rows = ROWS.map(([a, b, c], i) => [a, b, ["cook", "NA", "nurse", ""][i % 4], c]);
  const file = table([...rows, [23, "", "student", "yes"]], ["age", "income", "job", "y"]);
  const values = (gaps) => {
    const { whole } = read(file, {
      label: 3,
      columns: { 1: { ticked: false }, 2: { gaps } },
    }).opened;
    return [whole.rows.length, ...whole.columns[1].values];
  };
  assert.deepEqual(values("drop"), [21, "cook", "nurse", "student"]);
  assert.deepEqual(values("blank"), [31, "cook", "NA", "nurse", "student"]);
  assert.deepEqual(values("keep"), [41, "cook", "NA", "nurse", "student", "(blank)"]);
});

test("long values that start alike stay apart", () => {
  const file = withColumn("plan", (i) => `${"a very long name ".repeat(4)}${i % 2}`);
  assert.equal(new Set(read(file, { label: 3 }).opened.whole.columns[0].values).size, 2);
});

test("equal rows are on one side of the split, unless few rows differ at all", () => {
  const twice = points(table([...ROWS, ...ROWS]));
  for (const [i, point] of twice.slice(40).entries()) assert.deepEqual(point, twice[i]);
  assert.ok(Math.abs(twice.filter((point) => point[3]).length - 20) <= 4);
  says(table([...ROWS, ...ROWS]), "40 rows repeat others");
  const few = points(table(range(400).map((i) => [i % 2, 5 + (i % 5), i % 3 ? "no" : "yes"])), {
    label: 2,
  });
  assert.equal(few.filter((point) => point[3]).length, 99);
});

test("it tells how the rows that are left out differ in their label", () => {
  const gaps = [
    ["", 1, "yes"],
    [1, "NA", "yes"],
    ["many", 9, "no"],
    [1, 2, ""],
  ];
  says(
    table([...ROWS, ...gaps]),
    "Another 4 rows are left out. “yes” is the label of 2 of the 3 labelled rows left out (66.7%), and of 35.0% of those used.",
  );
});

test("past 10,000 rows it offers a sample, which is the same each time", () => {
  const file = table(
    range(16_281).map((i) => [i / 8 + 0.1, amount(1, 9), i < 4000 ? "yes" : "no"]),
  );
  const { text, remedy } = read(file, { label: 2 }).question;
  assert.match(text, /16,281 rows/);
  const choices = choose({ label: 2, columns: { 0: { mark: "." } } }, remedy.choices);
  const rows = points(file, choices);
  assert.equal(rows.length, 10_000);
  assert.ok(Math.abs(rows.filter((row) => row[2]).length / 1e4 - 4000 / 16_281) < 0.01);
  assert.deepEqual(points(file, choices), rows);
});

test("one press brings too many terms within the limit", () => {
  const rows = range(400).map((i) => [
    `a${i % 41}`,
    `b${i % 31}`,
    `c${i % 23}`,
    amount(0, 9),
    amount(0, 9),
    i % 2,
  ]);
  const file = table(rows, ["a", "b", "c", "d", "e", "y"]);
  const { text, remedy } = read(file, { label: 5 }).question;
  assert.match(text, /94 terms.*without “a” \(40\)\./);
  assert.equal(read(file, choose({ label: 5 }, remedy.choices)).opened.whole.columns.length, 4);
});

test("a choice outlasts a new encoding and a new header", () => {
  const rows = ROWS.map(([a, b, c], i) => [
    a,
    b,
    amount(0, 5),
    c === "yes" ? "très" : ["peu", "nul"][i % 2],
  ]);
  const file = western(`A title\n${table(rows, ["a", "b", "é", "avis"])}`);
  const columns = { 1: { ticked: false }, 3: { positive: 3, negative: 0 } };
  for (const more of [{ encoding: "windows-1252" }, { encoding: "windows-1252", header: -1 }]) {
    const { opened, features } = read(file, { label: 3, columns, ...more });
    assert.deepEqual(opened.own.classes, ["not très", "très"]);
    assert.deepEqual(
      features.map(({ place }) => place),
      [0, 2],
    );
  }
});

test("terms that follow from each other are found, and no others", () => {
  const [a, b, c] = range(3).map(() => range(200).map(() => amount(0, 50)));
  const sum = a.map((x, i) => x - 2 * b[i]);
  assert.deepEqual(repeated([a, b, c]), []);
  assert.deepEqual(repeated([a, b, a.map((x) => 12 * x + 3), c, c]), [
    [0, 2],
    [3, 4],
  ]);
  assert.deepEqual(repeated([a, c, b, sum.map(Math.round)]), [[0, 2, 3]]);
});

test("a band such as 3+ is named when it costs rows, and codes may have a decimal point", () => {
  const children = withColumn("children", (i) => ["0", "1", "2", "3+"][i % 4]);
  says(children, "10 have “3+” under “children”. If that is a value, change", { label: 3 });
  const kept = read(children, { label: 3, columns: { 0: { kind: "categories" } } });
  assert.equal(kept.kept.length, ROWS.length);
  const diagnoses = withColumn("icd9", (i) => ["250.00", "428.0", "401.9", "486"][i % 4]);
  says(diagnoses, "they may be codes: “icd9”", { label: 3 });
});
