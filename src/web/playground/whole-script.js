// A whole table's fit and pictures as a Python script.

import { roundStep } from "./results.js";
import { fitWhole } from "./terms.js";

/**
 * @param {import("./address.js").Whole} whole @param {import("./address.js").Slice} slice
 * @param {number} l2 @param {number} t @param {string} wheel The address of the package.
 */
export function toPython(whole, { axes, at }, l2, t, wheel) {
  const { rows, classes } = whole;
  // An earlier release cut long names short in its links, which made some of them equal.
  const columns = whole.columns.map((column) => ({
    ...column,
    values: column.values?.map((name, i, all) => (all.indexOf(name) < i ? `${name} ${i}` : name)),
  }));
  const { model, terms } = fitWhole(whole, l2);
  const list = JSON.stringify;
  /** A cell as Python. @param {number} j @param {number} x */
  const cell = (j, x) => list(columns[j].values?.[x] ?? x);
  /** A string for Matplotlib, which reads $…$ as mathematics. @param {string} name */
  const text = (name) => list(name.replaceAll("$", "\\$"));
  const listed = rows.map((row) => {
    const cells = row.map((x, j) => (j < columns.length ? cell(j, x) : x));
    return `    (${cells.join(", ")}),\n`;
  });
  const made = terms.map(({ column: j, value }) => {
    const { name, values = [] } = columns[j];
    if (value === undefined) return `        (${list(name)}, standard(${j})),\n`;
    return `        (${list(`${name} = ${values[value]}`)}, table[${j}] == ${cell(j, value)}),\n`;
  });
  let fitting = `model = bd.fit(U[~held], y[~held], l2=${l2})`;
  if (typeof model === "string")
    fitting = `# This fails, and says why there is no best fit.\n${fitting}`;
  else if (model.oneOfMany)
    fitting = `# Many boundaries fit these rows equally well. This is one of them.
model = bd.LogisticModel(${list(model.w)}, ${model.b})`;
  const steps = terms.map(({ column, value, spread }) =>
    value === undefined
      ? `(${roundStep(spread, rows, column)}, columns[${column}][~held].std())`
      : "(1, 1)",
  );
  const ticks = axes.map((j, axis) => {
    const { values } = columns[j];
    return values
      ? `ax.set_${"xy"[axis]}ticks(range(${values.length}), [${values.map(text)}])\n`
      : "";
  });
  /** An axis's place as the column's value. @param {number} j @param {string} place */
  function atPlace(j, place) {
    const { values } = columns[j];
    return values ? `np.take(${list(values)}, ${place}.round().astype(int), mode="clip")` : place;
  }
  const places = axes.map((j) => {
    const { values } = columns[j];
    return values ? `[${list(values)}.index(word) for word in columns[${j}]]` : `columns[${j}]`;
  });

  return `# To get the package boundaries:
#   pip install ${wheel}
import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")

# Each row has these columns, then its label, and then 1 if it is held out.
names = ${list(columns.map(({ name }) => name))}
rows = [
${listed.join("")}]
*columns, y, held = map(np.array, zip(*rows))
held = held == 1


def terms(table):
    """What the weights multiply. A category's commonest value has no term."""

    def standard(j):
        return (table[j] - columns[j][~held].mean()) / columns[j][~held].std()

    return [
${made.join("")}    ]


U = np.column_stack([values for _, values in terms(columns)]).astype(float)
${fitting}
for name, part in [("training", ~held), ("held out", held)]:
    if part.any():
        print(f"{name}: {model.score(U[part], y[part], ${t}):.1%}")
if held.any():
    print(f"guessing: {np.mean(y[held] == (y[~held].mean() >= 0.5)):.1%}")
steps = [${steps.join(", ")}]  # a change in each column, and its spread
for (name, _), w, (step, spread) in zip(terms(columns), model.w, steps):
    print(f"odds ratio of {name}, +{step}: {np.exp(w * step / spread):.3g}")


class Slice:
    """The model of two columns, with the others held at these values."""

    at = [${at.map((x, j) => cell(j, x)).join(", ")}]

    def predict(self, places):
        table = [np.full(len(places), value) for value in self.at]
        table[${axes[0]}] = ${atPlace(axes[0], "places[:, 0]")}
        table[${axes[1]}] = ${atPlace(axes[1], "places[:, 1]")}
        return model.predict(np.column_stack([values for _, values in terms(table)]), ${t})


shown = np.column_stack([${places.join(", ")}])
window = {"xlim": ${list(columns[axes[0]].limits)}, "ylim": ${list(columns[axes[1]].limits)}}
cut = ax = bd.plot_boundary(Slice(), shown, y, names=${list(classes)}, **window)
ax.set(xlabel=${text(columns[axes[0]].name)}, ylabel=${text(columns[axes[1]].name)})
${ticks.join("")}
# Every row along its score, where the boundary is exact.
z = model.decision_function(U)
ax = bd.plot_boundary(bd.LogisticModel([1], 0), z, y, threshold=${t}, names=${list(classes)})
ax.set(xlabel="score $z$")
plt.show()
`;
}
