// A picture in the course's style. Add shapes to it, and then `show` it.

import { outlines } from "../maths/contour.js";
import { logit, score } from "../maths/model.js";
import { axes, BOTTOM, element, LEFT, RIGHT, TOP } from "./axes.js";

export const EVERYWHERE = "M-20-20H400V400H-20Z"; // a path round the whole plot

/** An axis with names has a category at each of 0, 1, 2 and so on.
 * @typedef {{ xlim: number[], ylim: number[], xlabel: string, ylabel: string, xnames?: string[], ynames?: string[] }} View */

const CRAMPED = 0.95;

export class Plot {
  /** @param {SVGSVGElement} svg @param {View} view */
  constructor(svg, view) {
    this.svg = svg;
    this.view = view;
    this.width = svg.viewBox.baseVal.width - LEFT - RIGHT;
    this.height = svg.viewBox.baseVal.height - TOP - BOTTOM;
    this.area = element("svg", { x: LEFT, y: TOP, width: this.width, height: this.height });
    this.shown = ""; // the view whose axes are drawn
    /** @type {SVGElement[]} */
    this.shapes = [];
    /** @type {number[][]} Where a region's name should not go, in pixels. */
    this.taken = [];
    /** @type {{ place: number[], label: number }[]} */
    this.spots = [];
    /** @type {SVGElement[]} What stays over the picture when it is redrawn. */
    this.lasting = [];
    /** @type {number[][]} Where its purple discs are. */
    this.discs = [];
    /** @type {number[][]} And where they will be in the next picture. */
    this.nextDiscs = [];
    this.classes = ["0", "1"]; // their names
  }

  /** A point's place in the plotting area. @param {number[]} point */
  pixel([x, y]) {
    const { xlim, ylim } = this.view;
    const [u, v] = [(x - xlim[0]) / (xlim[1] - xlim[0]), (y - ylim[0]) / (ylim[1] - ylim[0])];
    return [u * this.width, (1 - v) * this.height];
  }

  /** The point at these shares of the width and the height. @param {number} u @param {number} v */
  at(u, v) {
    const { xlim, ylim } = this.view;
    return [xlim[0] + u * (xlim[1] - xlim[0]), ylim[0] + v * (ylim[1] - ylim[0])];
  }

  /** Where a pointer is, as shares of the width and the height.
   * @param {MouseEvent} pointer @returns {[number, number]} */
  shares({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.svg.getScreenCTM()?.inverse(),
    );
    return [(x - LEFT) / this.width, 1 - (y - TOP) / this.height];
  }

  /** The point under a pointer, kept inside the view. @param {MouseEvent} pointer */
  under(pointer) {
    const [u, v] = this.shares(pointer).map((share) => Math.min(Math.max(share, 0), 1));
    return this.at(u, v);
  }

  /** The index of the nearest point within a fingertip, or -1.
   * @param {number[][]} points @param {number[]} point */
  nearest(points, point, reach = 18) {
    const [x, y] = this.pixel(point);
    const gaps = points.map((p) => this.pixel(p)).map(([px, py]) => Math.hypot(px - x, py - y));
    const least = Math.min(...gaps);
    return least <= reach ? gaps.indexOf(least) : -1;
  }

  /** @param {number[][]} pixels */
  static path(pixels) {
    return `M${pixels.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  }

  /** Keep the regions' names off a line. @param {number[][]} pixels */
  avoid(pixels) {
    for (const [i, [x, y]] of pixels.entries()) {
      const [x0, y0] = pixels[i - 1] ?? [x - 1, y];
      const parts = Math.min(Math.ceil(Math.hypot(x - x0, y - y0) / 5), 200);
      for (let k = 1; k <= parts; k++) {
        const place = [x0 + ((x - x0) * k) / parts, y0 + ((y - y0) * k) / parts];
        if (place[0] > 0 && place[0] < this.width && place[1] > 0 && place[1] < this.height)
          this.taken.push(place);
      }
    }
  }

  /** Outline where the score is at least the threshold's, as one shape of each kind.
   * @param {import("../maths/model.js").Model} model @param {string[]} kinds */
  outline(model, kinds, threshold = 0.5, toFeatures = (/** @type {number[]} */ point) => point) {
    const level = logit(threshold);
    /** @param {number} u @param {number} v */
    const height = (u, v) => score(model, toFeatures(this.at(u, v))) - level;
    const cells = model.powers ? 72 : 4; // a line needs no fine grid
    const rings = outlines(height, cells).map((ring) =>
      ring.map(([u, v]) => this.pixel(this.at(u, v))),
    );
    const d = rings.map((ring) => `${Plot.path(ring)}Z`).join("");
    for (const ring of rings) this.avoid([...ring, ring[0]]);
    for (const kind of kinds) {
      const outside = kind === "region class-0" ? EVERYWHERE : "";
      this.shape(outside + d, kind);
    }
    return height;
  }

  /** Tint the two regions and draw the boundary.
   * @param {import("../maths/model.js").Model} model */
  regions(
    model,
    threshold = 0.5,
    toFeatures = (/** @type {number[]} */ point) => point,
    kinds = ["region class-0", "region class-1", "boundary"],
  ) {
    const height = this.outline(model, kinds, threshold, toFeatures);
    for (let u = 0.025; u < 1; u += 0.05) {
      for (let v = 0.04; v < 1; v += 0.0767) {
        this.spots.push({ place: this.pixel(this.at(u, v)), label: Number(height(u, v) >= 0) });
      }
    }
  }

  /** @param {number[][]} points @param {string} kind */
  line(points, kind) {
    const pixels = points.map((point) => this.pixel(point));
    this.avoid(pixels);
    this.shape(Plot.path(pixels), kind);
  }

  /** The graph of a function. @param {(x: number) => number} f @param {string} kind */
  graph(f, kind) {
    const xs = Array.from({ length: 161 }, (_, i) => this.at(i / 160, 0)[0]);
    this.line(
      xs.map((x) => [x, f(x)]),
      kind,
    );
  }

  /** Rings for class 0 and crosses for class 1. A label of -1 is none. @param {number[][]} X @param {number[]} y */
  points(X, y, kind = "", count = X.length) {
    const r = count > 2000 ? 1 : count > 150 ? 2 : count > 30 ? 2.7 : 4.2;
    const shapes = [
      `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
      `m${-r} ${-r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
      `m0 ${-r}l${r} ${2 * r}h${-2 * r}z`,
      `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
      `m${-r} 0h${2 * r}m${-r} ${-r}v${2 * r}`,
      "m-0.7 -0.7h1.4v1.4h-1.4z",
    ];
    const pixels = X.map((point) => this.pixel(point));
    this.taken.push(...pixels);
    for (const label of [...new Set(y)].sort()) {
      const shape = shapes.at(label);
      const d = pixels.map((p, i) => (y[i] === label ? Plot.path([p]) + shape : "")).join("");
      const style = { class: `points class-${label} ${kind}`, "stroke-width": r / 2.2 };
      this.shapes.push(element("path", { ...style, d }));
    }
  }

  /** Points, of which the mistakes stand out.
   * @param {number[][]} X @param {number[]} y @param {(x: number[], i: number) => boolean} isWrong */
  judged(X, y, isWrong) {
    for (const [kind, wanted] of Object.entries({ "held-out": false, bold: true })) {
      const own = [...X.keys()].filter((i) => isWrong(X[i], i) === wanted);
      this.points(
        own.map((i) => X[i]),
        own.map((i) => y[i]),
        kind,
        X.length,
      );
    }
  }

  /** @param {string} d A path, in pixels. @param {string} kind */
  shape(d, kind) {
    this.shapes.push(element("path", { class: kind, d }));
  }

  /** A few characters, just above a point. @param {number[]} point @param {string} text */
  label(point, text) {
    const [x, y] = this.pixel(point);
    this.taken.push([x, y - 12]);
    this.shapes.push(element("text", { class: "haloed", x, y: y - 12 }, text));
  }

  /** A disc: a dot, a ring round a mistake, or one that invites dragging.
   * @param {number[]} point @param {"dot" | "wrong" | "grip" | "handle"} kind */
  mark(point, kind) {
    const r = { dot: 4, wrong: 9, grip: 6, handle: 12 }[kind];
    const [cx, cy] = this.pixel(point);
    if (kind === "grip") this.nextDiscs.push(point);
    this.taken.push([cx, cy - 8], [cx, cy + 8]);
    this.shapes.push(element("circle", { class: kind, cx, cy, r }));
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
      Math.min(Math.max(value, 8), [this.width, this.height][i] - 8),
    );
    this.taken.push([x, y], [textX, textY], [(x + x0) / 2, (y + y0) / 2]);
    const d =
      Plot.path([
        [x0, y0],
        [x, y],
      ]) + Plot.path([off(2.7, 9), [x, y], off(-2.7, 9)]);
    this.shapes.push(
      element("path", { class: "curve", d }),
      element("text", { x: textX, y: textY }, name),
    );
  }

  /** Each region's name, in its emptiest spot, if it fits in one. */
  names() {
    return this.classes.flatMap((name, label) => {
      const half = 24 + 3.3 * name.length; // of the text's width
      const obstacles = this.taken;
      let [best, most] = [[0, 0], CRAMPED];
      for (const spot of this.spots) {
        const [x, y] = spot.place;
        if (
          spot.label !== label ||
          Math.min(x, this.width - x) < half - 2 ||
          y < 10 ||
          y > this.height - 10
        )
          continue;
        let room = 2; // 1 is just enough for the text
        for (let i = 0; i < obstacles.length && room > most; i++) {
          const [across, up] = obstacles[i];
          room = Math.min(room, Math.max(Math.abs(across - x) / half, Math.abs(up - y) / 11));
        }
        if (room > most) [best, most] = [spot.place, room];
      }
      return most > CRAMPED ? [element("text", { x: best[0], y: best[1] }, `predict ${name}`)] : [];
    });
  }

  /** Replace the picture with the shapes added since the last one. */
  show() {
    const view = JSON.stringify(this.view);
    if (view !== this.shown) this.svg.replaceChildren(this.area, ...axes(this), ...this.lasting);
    this.area.replaceChildren(...this.shapes, ...this.names());
    [this.shown, this.shapes, this.taken, this.spots] = [view, [], [], []];
    [this.discs, this.nextDiscs] = [this.nextDiscs, []];
  }
}
