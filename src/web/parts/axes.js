// The frame of a plot: where it lies in the picture, its ticks and its labels.

export const [LEFT, RIGHT, TOP, BOTTOM] = [46, 10, 8, 42]; // the margins round the plotting area
const MAX_DIGITS = 5; // that the left margin has room for
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 3 }); // 150K

/** @param {string} name @param {Record<string, string | number>} attributes */
export function element(name, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** Round numbers within the limits, at most six. @param {number[]} limits */
export function ticks([low, high]) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 5));
  const step = power * ([1, 2, 5].find((size) => (high - low) / (size * power) <= 5.5) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** Each tick with a few characters, and what the axis's title must add if they are not the whole
 * number. @param {number[]} limits @param {string[] | undefined} names @param {number} length
 * @returns {[[number, string][], string]} */
function numerals(limits, names, length) {
  if (names) {
    const room = Math.max(Math.floor(length / names.length / 5.5), 2);
    return [names.map((n, i) => [i, n.length > room ? `${n.slice(0, room - 1)}…` : n]), ""];
  }
  const values = ticks(limits);
  const short = values.every((v) => v % 100 === 0) && values.some((v) => Math.abs(v) >= 10_000);
  let [words, note] = [values.map((v) => (short ? SHORT.format(v + 0) : String(v))), ""];
  if (words.some((word) => word.length > MAX_DIGITS || word.includes("e"))) {
    const power = Math.floor(Math.log10(values[1] - values[0]) + 0.01);
    const start = Math.abs(values[0]) < 1000 * 10 ** power ? 0 : values[0];
    words = values.map((v) => String(Math.round((v - start) / 10 ** power)));
    note = ` (${[power && `×${Number(`1e${power}`)}`, start && `from ${start}`].filter(Boolean).join(", ")})`;
  }
  return [values.map((v, i) => [v, words[i].replace("-", "−")]), note];
}

/** An axis's title, squeezed if it is too long. @param {Record<string, string | number>} place @param {string} text */
const title = (place, text) =>
  element(
    "text",
    text.length > 42 ? { ...place, textLength: 264, lengthAdjust: "spacingAndGlyphs" } : place,
    text,
  );

/** @param {import("./plot.js").Plot} plot */
export function axes(plot) {
  const { xlim, ylim, xlabel, ylabel, xnames, ynames } = plot.view;
  const bottom = TOP + plot.height;
  let d = `M${LEFT} ${TOP}V${bottom}h${plot.width}`;
  const [across, xnote] = numerals(xlim, xnames, plot.width);
  const [up, ynote] = numerals(ylim, ynames, plot.height);
  const labels = [
    title({ class: "under", x: LEFT + plot.width / 2, y: bottom + 32 }, xlabel + xnote),
    title(
      { class: "beside", transform: `translate(8 ${TOP + plot.height / 2}) rotate(-90)` },
      ylabel + ynote,
    ),
  ];
  for (const [value, words] of across) {
    const x = LEFT + plot.pixel([value, 0])[0];
    d += `M${x} ${bottom}v4`;
    labels.push(element("text", { class: "tick", x, y: bottom + 13 }, words));
  }
  for (const [value, words] of up) {
    const y = TOP + plot.pixel([0, value])[1];
    d += `M${LEFT} ${y}h-4`;
    const turned = { class: "tick", transform: `translate(${LEFT - 13} ${y}) rotate(-90)` };
    labels.push(element("text", ynames ? turned : { class: "tick left", x: LEFT - 6, y }, words));
  }
  return [element("path", { class: "axes", d }), ...labels];
}
