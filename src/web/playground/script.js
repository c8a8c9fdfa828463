// The playground's picture as a Python script.

import { ticks } from "../parts/axes.js";

/**
 * @param {import("./address.js").State} state
 * @param {import("./address.js").Frame} frame
 * @param {ReturnType<typeof import("../maths/fit.js").fit>} model
 * @param {string} wheel The address of the package.
 */
export function toPython({ points, degree, l2, t }, frame, model, wheel) {
  const { view, mean, spread, classes } = frame;
  const list = JSON.stringify;
  /** A string for Matplotlib, which reads $…$ as mathematics. @param {string} name */
  const text = (name) => list(name.replaceAll("$", "\\$"));
  const names = classes ? `, names=${list(classes)}` : "";
  const fitted = typeof model !== "string";
  let fitting = `model = bd.fit(U[~held], y[~held], degree=${degree}, l2=${l2})`;
  if (fitted && model.oneOfMany)
    fitting = `# Many boundaries fit these points equally well. This is one of them.
model = bd.LogisticModel(${list(model.w)}, ${model.b}, ${list(model.powers)})`;
  const drawing = fitted
    ? `${fitting}
for name, rows in [("training", ~held), ("held out", held)]:
    if rows.any():
        print(f"{name}: {model.score(U[rows], y[rows], ${t}):.1%}")
if held.any():
    print(f"guessing: {np.mean(y[held] == (y[~held].mean() >= 0.5)):.1%}")
window = {"xlim": window[:, 0], "ylim": window[:, 1]}
bd.plot_boundary(model, U[~held], y[~held], threshold=${t}${names}, shade=True, ax=ax, **window)`
    : `# With degree=${degree} and l2=${l2}, these points have no best fit.
if (~held).any():
    bd.plot_points(U[~held], y[~held]${names}, ax=ax)
ax.set(xlim=window[:, 0], ylim=window[:, 1])`;

  return `# To get the package boundaries:
#   pip install ${wheel}
import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")

# x1, x2, the label, and 1 if the point is held out
points = np.array([
${points.map((point) => `    [${point.join(", ")}],\n`).join("")}]).reshape(-1, 4)
X, y, held = points[:, :2], points[:, 2], points[:, 3] == 1

# The fit sees (X - m) / s. The axes are marked in the units of X.
m, s = np.array(${list(mean)}), np.array(${list(spread)})
U = (X - m) / s
window = (np.transpose([${list(view.xlim)}, ${list(view.ylim)}]) - m) / s

_, ax = plt.subplots()
for label, marker in enumerate("ox"):
    ax.plot(*U[held & (y == label)].T, marker, mfc="none", ms=4, alpha=0.45, color=f"C{label}")
for i, ticks in enumerate([${list(ticks(view.xlim))}, ${list(ticks(view.ylim))}]):
    [ax.xaxis, ax.yaxis][i].set_ticks((np.array(ticks) - m[i]) / s[i], ticks)
ax.set(xlabel=${text(view.xlabel)}, ylabel=${text(view.ylabel)})
${drawing}
plt.show()
`;
}
