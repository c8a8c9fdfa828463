// A run's report as elements. Everything that came from Python is set as text.

/** @param {string} tag @param {string} text */
const make = (tag, text, className = "") =>
  Object.assign(document.createElement(tag), { textContent: text, className });

/** @param {string} text */
export const paragraph = (text, className = "") => make("p", text, className);

/** @param {import("./runner.js").Report} report @param {boolean} printed */
export async function describe({ halted, error, passed, total, failure, picture }, printed) {
  if (halted) return [paragraph(halted, "verdict")];
  if (error) return [paragraph("Your code stopped with an error.", "verdict"), make("pre", error)];
  if (!total) return printed ? [] : [paragraph("It ran, and printed nothing.")];

  /** @type {Element[]} */
  const parts = [];
  if (failure) {
    const facts = document.createElement("dl");
    const rows = { Checked: failure.input, Expected: failure.expected, Got: failure.came };
    for (const [name, text] of Object.entries(rows))
      facts.append(make("dt", name), make("dd", text));
    parts.push(
      paragraph(`${passed} of ${total} checks passed. ${failure.advice}`, "verdict"),
      facts,
    );
  } else {
    parts.push(paragraph(`Right. All ${total} checks passed.`, "verdict right"));
  }
  // The verdict stands even if the drawing code cannot be fetched.
  if (picture) parts.push(await draw(picture).catch(() => paragraph("The picture did not load.")));
  return parts;
}

/** @param {NonNullable<import("./runner.js").Report["picture"]>} picture */
async function draw({ model, X, y, threshold }) {
  const { Plot } = await import("../parts/plot.js");
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const about = { class: "plot", viewBox: "0 0 320 314", role: "img" };
  for (const [name, value] of Object.entries(about)) svg.setAttribute(name, value);
  svg.setAttribute("aria-label", "Your model's boundary, drawn over the data");
  const [xlim, ylim] = [0, 1].map((axis) => {
    const values = X.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [low - 0.15 * (high - low), high + 0.15 * (high - low)];
  });
  const plot = new Plot(svg, { xlim, ylim, xlabel: "x₁", ylabel: "x₂" });
  plot.regions(model, threshold);
  plot.points(X, y);
  plot.show();
  return svg;
}
