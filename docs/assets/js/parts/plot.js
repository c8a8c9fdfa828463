// A picture in the course's style. Add marks to it, and then `show` it.

import { outlines } from "../maths/contour.js";
import { logit, score } from "../maths/model.js";

/** @typedef {{ xlim: number[], ylim: number[], xlabel: string, ylabel: string }} View */

const [LEFT, TOP, WIDTH] = [46, 8, 264]; // of the plotting area, in a picture 320 wide
const MARGIN = 50; // above and below it together

/** @param {string} name @param {Record<string, string | number>} attributes */
function element(name, attributes, text = "") {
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

export class Plot {
  /** @param {SVGSVGElement} svg @param {View} view */
  constructor(svg, view) {
    this.svg = svg;
    this.view = view;
    this.height = svg.viewBox.baseVal.height - MARGIN;
    /** @type {SVGElement[]} */
    this.marks = [];
    /** @type {number[][]} Where a region's name should not go, in pixels. */
    this.taken = [];
    /** @type {{ place: number[], label: number }[]} */
    this.spots = [];
  }

  /** A point's place in the plotting area. @param {number[]} point */
  pixel([x, y]) {
    const { xlim, ylim } = this.view;
    const [u, v] = [(x - xlim[0]) / (xlim[1] - xlim[0]), (y - ylim[0]) / (ylim[1] - ylim[0])];
    return [u * WIDTH, (1 - v) * this.height];
  }

  /** The point at these shares of the width and the height. @param {number} u @param {number} v */
  at(u, v) {
    const { xlim, ylim } = this.view;
    return [xlim[0] + u * (xlim[1] - xlim[0]), ylim[0] + v * (ylim[1] - ylim[0])];
  }

  /** The point under a pointer, kept inside the view. @param {MouseEvent | Touch} pointer */
  under({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.svg.getScreenCTM()?.inverse(),
    );
    const [u, v] = [(x - LEFT) / WIDTH, 1 - (y - TOP) / this.height];
    return this.at(Math.min(Math.max(u, 0), 1), Math.min(Math.max(v, 0), 1));
  }

  /** The index of the nearest point within a fingertip, or -1.
   * @param {number[][]} points @param {number[]} point */
  nearest(points, point) {
    const [x, y] = this.pixel(point);
    const gaps = points.map((p) => Math.hypot(this.pixel(p)[0] - x, this.pixel(p)[1] - y));
    const least = Math.min(...gaps);
    return least <= 18 ? gaps.indexOf(least) : -1;
  }

  /** @param {number[][]} pixels */
  static path(pixels) {
    return `M${pixels.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  }

  /** Tint the two regions and draw the boundary.
   * @param {import("../maths/model.js").Model} model */
  regions(model, threshold = 0.5, toFeatures = (/** @type {number[]} */ point) => point) {
    const level = logit(threshold);
    /** @param {number} u @param {number} v */
    const height = (u, v) => score(model, toFeatures(this.at(u, v))) - level;
    /** @param {number[]} share */
    const scaled = ([u, v]) => [u * WIDTH, (1 - v) * this.height];
    const d = outlines(height)
      .map((ring) => `${Plot.path(ring.map(scaled))}Z`)
      .join("");
    this.marks.push(
      element("path", { class: "region class-0", d: `M-20-20H400V400H-20Z${d}` }),
      element("path", { class: "region class-1", d }),
      element("path", { class: "boundary", d }),
    );
    for (let u = 0.025; u < 1; u += 0.05) {
      for (let v = 0.04; v < 1; v += 0.0767) {
        this.spots.push({ place: scaled([u, v]), label: Number(height(u, v) >= 0) });
      }
    }
  }

  /** @param {number[][]} points @param {string} kind */
  line(points, kind) {
    const pixels = points.map((point) => this.pixel(point));
    this.taken.push(...pixels);
    this.marks.push(element("path", { class: kind, d: Plot.path(pixels) }));
  }

  /** The graph of a function. @param {(x: number) => number} f @param {string} kind */
  graph(f, kind) {
    const xs = Array.from({ length: 161 }, (_, i) => this.at(i / 160, 0)[0]);
    this.line(
      xs.map((x) => [x, f(x)]),
      kind,
    );
  }

  /** Rings for class 0 and crosses for class 1. @param {number[][]} X @param {number[]} y */
  points(X, y, kind = "", count = X.length) {
    const r = count > 150 ? 2 : count > 30 ? 2.7 : 4.2;
    const shapes = [
      `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
      `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
    ];
    const pixels = X.map((point) => this.pixel(point));
    this.taken.push(...pixels);
    for (const [label, shape] of shapes.entries()) {
      const d = pixels.map((p, i) => (y[i] === label ? Plot.path([p]) + shape : "")).join("");
      const style = { class: `points class-${label} ${kind}`, "stroke-width": r / 2.2 };
      this.marks.push(element("path", { ...style, d }));
    }
  }

  /** A disc that invites dragging, or a dot. @param {number[]} point @param {"handle" | "dot"} kind */
  mark(point, kind) {
    const [cx, cy] = this.pixel(point);
    this.taken.push([cx, cy - 8], [cx, cy + 8]);
    this.marks.push(element("circle", { class: kind, cx, cy, r: kind === "dot" ? 4 : 12 }));
  }

  /** @param {number[]} from @param {number[]} to @param {string} name */
  arrow(from, to, name) {
    const [[x0, y0], [x, y]] = [this.pixel(from), this.pixel(to)];
    const angle = Math.atan2(y - y0, x - x0);
    /** @param {number} turn @param {number} length */
    const off = (turn, length) => [
      x + length * Math.cos(angle + turn),
      y + length * Math.sin(angle + turn),
    ];
    const [textX, textY] = off(0, 10).map((value, i) =>
      Math.min(Math.max(value, 8), [WIDTH, this.height][i] - 8),
    );
    this.taken.push([x, y], [textX, textY], [(x + x0) / 2, (y + y0) / 2]);
    const d =
      Plot.path([
        [x0, y0],
        [x, y],
      ]) + Plot.path([off(2.7, 9), [x, y], off(-2.7, 9)]);
    this.marks.push(
      element("path", { class: "curve", d }),
      element("text", { x: textX, y: textY }, name),
    );
  }

  /** Each region's name, in its emptiest spot. */
  names() {
    return [0, 1].flatMap((label) => {
      const others = this.spots.filter((spot) => spot.label !== label).map((spot) => spot.place);
      let [best, most] = [[0, 0], 0];
      for (const { place } of this.spots.filter((spot) => spot.label === label)) {
        const [x, y] = place;
        /** @param {number[][]} places */
        const gap = (places) =>
          places.reduce(
            (least, p) =>
              Math.min(least, Math.max(Math.abs(p[0] - x) / 32, Math.abs(p[1] - y) / 11)),
            2,
          );
        const fits =
          Math.min(x, WIDTH - x) >= 30 && Math.min(y, this.height - y) >= 10 && gap(others) >= 1;
        const room = fits ? Math.min(gap(others), gap(this.taken)) : 0;
        if (room > most) [best, most] = [place, room];
      }
      return most > 0.7 ? [element("text", { x: best[0], y: best[1] }, `predict ${label}`)] : [];
    });
  }

  /** Replace the picture with the marks added since the last one. */
  show() {
    const { xlim, ylim, xlabel, ylabel } = this.view;
    const bottom = TOP + this.height;
    /** @param {number} value */
    const numeral = (value) => String(value).replace("-", "−");
    let axes = `M${LEFT} ${TOP}V${bottom}h${WIDTH}`;
    const labels = [
      element("text", { x: LEFT + WIDTH / 2, y: bottom + 32 }, xlabel),
      element("text", { transform: `translate(8 ${TOP + this.height / 2}) rotate(-90)` }, ylabel),
    ];
    for (const value of ticks(xlim)) {
      const x = LEFT + this.pixel([value, 0])[0];
      axes += `M${x} ${bottom}v4`;
      labels.push(element("text", { class: "tick", x, y: bottom + 13 }, numeral(value)));
    }
    for (const value of ticks(ylim)) {
      const y = TOP + this.pixel([0, value])[1];
      axes += `M${LEFT} ${y}h-4`;
      labels.push(element("text", { class: "tick left", x: LEFT - 6, y }, numeral(value)));
    }
    const area = element("svg", { x: LEFT, y: TOP, width: WIDTH, height: this.height });
    area.append(...this.marks, ...this.names());
    this.svg.replaceChildren(area, element("path", { class: "axes", d: axes }), ...labels);
    [this.marks, this.taken, this.spots] = [[], [], []];
  }
}
