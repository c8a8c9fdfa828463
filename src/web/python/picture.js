// A picture that `boundaries` worked out, drawn with the parts that the explorers use.

import { BOTTOM, element, LEFT, RIGHT, TOP } from "../parts/axes.js";
import { Plot } from "../parts/plot.js";

/**
 * What the grader's page.py sends. Places are in the data's units.
 * @typedef {object} Contents
 * @property {string} title
 * @property {string} [aspect]
 * @property {string[]} names
 * @property {[kind: number, tint: number, rings: number[][][]][]} regions
 * @property {number[][]} predicted The class at each node of a grid, from the bottom row up.
 * @property {{ label: string, pieces: number[][][], curve: number[][] }[]} lines
 * @property {number[][]} points
 * @property {number[]} kinds Each point's class, or -1.
 * @property {boolean} legend
 * @typedef {Contents & import("../parts/plot.js").View} Picture
 */

const SHAPES = ["Rings", "Crosses", "Triangles", "Squares", "Pluses"];
const DASHES = { Solid: "none", Dashed: "6 5", Dotted: "0.5 4", "Dash and dot": "7 4 0.5 4" };

/** @param {Picture} picture @param {HTMLTemplateElement} canvas */
export function draw(picture, canvas) {
  const { title, names, regions, predicted, lines, points, kinds, xlabel, ylabel } = picture;
  const svg = /** @type {SVGSVGElement} */ (canvas.content.querySelector("svg")?.cloneNode());
  if (picture.aspect === "equal") {
    const [[left, right], [low, high]] = [picture.xlim, picture.ylim];
    const { width } = svg.viewBox.baseVal;
    const tall = ((width - LEFT - RIGHT) * (high - low)) / (right - left);
    svg.setAttribute("viewBox", `0 0 ${width} ${Math.abs(tall) + TOP + BOTTOM}`);
  }
  const plot = new Plot(svg, picture);
  plot.view = { xlim: picture.xlim, ylim: picture.ylim, xlabel, ylabel };
  plot.classes = names;
  /** @param {number[][]} line */
  const pixels = (line) => line.map((point) => plot.pixel(point));

  for (const [kind, tint, rings] of regions) {
    const d = rings.map((ring) => `${Plot.path(pixels(ring))}Z`).join("");
    plot.shapes.push(
      element("path", { class: `region class-${kind}`, style: `--tint: ${tint}`, d }),
    );
  }
  for (const [i, row] of predicted.entries()) {
    for (const [j, label] of row.entries()) {
      const last = predicted.length - 1;
      plot.spots.push({ place: plot.pixel(plot.at(j / last, i / last)), label });
    }
  }
  const key = names.flatMap((name, kind) =>
    kinds.includes(kind) ? [`${SHAPES[kind]}: ${/^\d+$/.test(name) ? "class " : ""}${name}.`] : [],
  );
  for (const [i, { label, pieces, curve }] of lines.entries()) {
    const [style, dashes] = Object.entries(DASHES)[i % 4];
    if (curve.length) plot.line(curve, "curve");
    for (const piece of pieces) plot.avoid(pixels(piece));
    const d = pieces.map((piece) => Plot.path(pixels(piece))).join("");
    plot.shapes.push(element("path", { class: "boundary", "stroke-dasharray": dashes, d }));
    if (pieces.length) key.push(`${style} line: ${label}.`);
  }
  plot.points(points, kinds);
  plot.show();

  const figure = document.createElement("div");
  /** @param {string} textContent */
  const caption = (textContent) =>
    textContent && Object.assign(document.createElement("p"), { className: "key", textContent });
  svg.setAttribute("aria-label", `${title || "Your picture"}: ${xlabel} across, and ${ylabel} up`);
  figure.append(caption(title), svg, caption(picture.legend ? key.join(" ") : ""));
  return figure;
}
