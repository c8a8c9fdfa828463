// A picture in three dimensions: a surface over the two features, and a plane that cuts it.
// Everything is see-through, so only the order of the layers matters.

import { element } from "./axes.js";
import { Plot } from "./plot.js";

/** @typedef {(x1: number, x2: number) => number} Field */

const SCALE = 88; // pixels from the middle of the floor to its side
const TALL = 1.2; // the box's height, in those units
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export class Scene extends Plot {
  /** Take the place of an explorer's plot. A drag then moves its `turn` and `tilt` sliders.
   * @param {import("./explorer.js").Explorer} explorer @param {string} name Of the height.
   * @param {number} top */
  constructor(explorer, name, top) {
    super(explorer.plots[0].svg, explorer.plots[0].view);
    explorer.plots[0] = this;
    this.name = name;
    this.top = top;
    this.turn = 0;
    this.tilt = 0;
    /** @type {number[] | null} */
    let grip = null;
    this.svg.classList.add("scene");
    this.svg.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      grip = [event.x, event.y, explorer.values.turn, explorer.values.tilt];
      this.svg.setPointerCapture(event.pointerId);
    });
    this.svg.addEventListener("pointermove", ({ x, y }) => {
      if (!grip) return;
      const turn = grip[2] + (x - grip[0]) / 2;
      explorer.set({
        turn: turn - 360 * Math.round(turn / 360),
        tilt: grip[3] + (y - grip[1]) / 2,
      });
    });
    this.svg.addEventListener("lostpointercapture", () => (grip = null));
  }

  /** A place in the box, whose floor runs from −1 to 1, on the screen. @param {number[]} place */
  project([u, v, up]) {
    const across = u * Math.cos(this.turn) - v * Math.sin(this.turn);
    const back = u * Math.sin(this.turn) + v * Math.cos(this.turn);
    const high = back * Math.sin(this.tilt) + (up - 0.5) * TALL * Math.cos(this.tilt);
    const { width, height } = this.svg.viewBox.baseVal;
    return [width / 2 + SCALE * across, height / 2 - SCALE * high];
  }

  /** @param {number[]} point The two features, and a height. */
  pixel([x1, x2, height]) {
    /** @param {number} x @param {number[]} limits */
    const even = (x, [low, high]) => (2 * (x - low)) / (high - low) - 1;
    return this.project([even(x1, this.view.xlim), even(x2, this.view.ylim), height / this.top]);
  }

  /** @param {string} kind @param {number[][][]} shapes Each in pixels. */
  add(kind, shapes, end = "") {
    const d = shapes.map((shape) => (shape.length ? Plot.path(shape) + end : "")).join("");
    this.shape(d, kind);
  }

  /** The floor and the upright axis, seen from these angles in degrees.
   * @param {number} turn @param {number} tilt */
  frame(turn, tilt) {
    [this.turn, this.tilt] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
    /** @param {number[]} place @param {string | number} words */
    const write = ([x, y], words, kind = "tick") =>
      this.shapes.push(element("text", { class: kind, x, y }, String(words).replace("-", "−")));
    const floor = CORNERS.map((corner) => this.project([...corner, 0]));
    this.add("axes", [floor], "Z");

    const { xlim, ylim, xlabel, ylabel } = this.view;
    const near = [Math.cos(this.turn), Math.sin(this.turn)].map((part) => (part < 0 ? 1 : -1));
    for (const [axis, [low, high]] of [xlim, ylim].entries()) {
      if (Math.abs(axis ? Math.sin(this.turn) : Math.cos(this.turn)) < 0.3 && tilt < 20) continue;
      /** @param {number} along @param {number} out */
      const beside = (along, out) => {
        const place = [along, near[axis] * out];
        const [x, y] = this.project([...(axis ? place.reverse() : place), 0]);
        return [x, y + 9 * Math.cos(this.tilt)];
      };
      write(beside(-0.9, 1.2), low);
      write(beside(0.9, 1.2), high);
      write(beside(0, 1.2), axis ? ylabel : xlabel, "");
    }
    if (tilt > 70) return; // from above, it would be a dot
    const leftmost = floor.reduce((best, [x], i) => (x < floor[best][0] - 0.01 ? i : best), 0);
    const [[x, bottom], [, top]] = [0, 1].map((up) => this.project([...CORNERS[leftmost], up]));
    this.add("axes", [[floor[leftmost], [x, top]]]);
    write([x - 8, bottom - 4], 0);
    write([x - 8, top], this.top);
    write([x - 10, (top + bottom) / 2], this.name, "");
  }

  /**
   * The surface in each class's colour, the plane between them, and the boundary where they meet.
   * @param {number[][][]} mesh Rows of places among the features.
   * @param {Field} height @param {Field} plane @param {Field} lead Above 0 in class 1.
   */
  cut(mesh, height, plane, lead) {
    const nodes = mesh.map((row) =>
      row.map(([x1, x2]) => ({
        x1,
        x2,
        lead: lead(x1, x2),
        at: this.pixel([x1, x2, height(x1, x2)]),
      })),
    );
    const [under, over, edges, shadows] = /** @type {number[][][][]} */ ([[], [], [], []]);
    for (let i = 1; i < nodes.length; i++) {
      for (let j = 1; j < nodes[i].length; j++) {
        const cell = [nodes[i - 1][j - 1], nodes[i - 1][j], nodes[i][j], nodes[i][j - 1]];
        const [below, above, edge, shadow] = /** @type {number[][][]} */ ([[], [], [], []]);
        for (const [k, from] of cell.entries()) {
          const to = cell[(k + 1) % 4];
          (from.lead < 0 ? below : above).push(from.at);
          if (from.lead < 0 === to.lead < 0) continue;
          const share = from.lead / (from.lead - to.lead);
          const [x1, x2] = [
            from.x1 + share * (to.x1 - from.x1),
            from.x2 + share * (to.x2 - from.x2),
          ];
          for (const part of [below, above, edge]) part.push(this.pixel([x1, x2, plane(x1, x2)]));
          shadow.push(this.pixel([x1, x2, 0]));
        }
        under.push(clockwise(below));
        over.push(clockwise(above));
        edges.push(edge);
        shadows.push(shadow);
      }
    }
    const corners = CORNERS.map(([u, v]) => this.at((u + 1) / 2, (v + 1) / 2));
    this.add("shadow", shadows);
    this.add("surface class-0", under, "Z");
    this.add("plane", [corners.map(([x1, x2]) => this.pixel([x1, x2, plane(x1, x2)]))], "Z");
    this.add("surface class-1", over, "Z");
    this.add("boundary", edges);
  }

  show() {
    this.svg.replaceChildren(...this.shapes);
    [this.shapes, this.taken] = [[], []];
  }
}

/** The shape, turned so that where a surface folds over itself its tints do not cancel.
 * @param {number[][]} shape */
function clockwise(shape) {
  let area = 0;
  for (const [i, [x, y]] of shape.entries()) {
    const [nextX, nextY] = shape[(i + 1) % shape.length];
    area += x * nextY - y * nextX;
  }
  return area < 0 ? shape : shape.reverse();
}
