// Handles on a plot, which a pointer drags and the arrow keys move.

import { element, LEFT, TOP } from "./axes.js";
import { draggable } from "./drag.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

/** Where a handle can stop, across and up: the multiples of each step that are in view.
 * @param {import("./plot.js").View} view @param {number[]} steps */
export const stops = ({ xlim, ylim }, steps) =>
  [xlim, ylim].map(([low, high], axis) => {
    const first = Math.ceil(low / steps[axis] - 1e-9);
    const length = Math.floor(high / steps[axis] + 1e-9) - first + 1;
    return Array.from({ length }, (_, i) => Number(((first + i) * steps[axis]).toFixed(9)));
  });

/**
 * Give a plot a handle at each of some points. A tap brings the one that was not placed last, so
 * that a line passes through the last two taps.
 * @param {import("./plot.js").Plot} plot
 * @param {number[][]} points These are changed in place.
 * @param {object} options
 * @param {string[]} options.names
 * @param {number[]} options.steps Across and up. A handle stops only at multiples of them.
 * @param {() => void} options.moved
 * @param {(pointer: number[]) => number[]} [options.aim] Where a pointer means a handle to go.
 */
export function grips(plot, points, { names, steps, moved, aim = (pointer) => pointer }) {
  let placed = -1; // the handle that was placed last
  /** @param {number} index @param {number[]} to */
  function move(index, to) {
    placed = index;
    const place = stops(plot.view, steps).map((values, axis) => {
      const count = Math.round(to[axis] / steps[axis]) - Math.round(values[0] / steps[axis]);
      return values[Math.min(Math.max(count, 0), values.length - 1)];
    });
    // Two handles in one place would draw no line.
    if (points.some(([x, y]) => x === place[0] && y === place[1])) return;
    points[index] = place;
    moved();
  }
  /** @param {number[]} at */
  function tap(at) {
    const near = plot.nearest(points, at, placed < 0 ? Infinity : 10);
    move(near < 0 ? (placed + 1) % points.length : near, aim(at));
  }
  draggable(plot, { points: () => points, move: (index, to) => move(index, aim(to)), tap });

  const discs = names.map((_, index) => {
    const disc = element("circle", { class: "grip", r: 6, tabindex: 0, role: "application" });
    disc.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const [x, y] = points[index];
      const leap = points.some(
        (p) => gap(p, [x + way[0] * steps[0], y + way[1] * steps[1]]) < 1e-9,
      );
      const far = (leap ? 2 : 1) * (event.shiftKey ? 5 : 1);
      move(index, [x + far * way[0] * steps[0], y + far * way[1] * steps[1]]);
    });
    return disc;
  });
  plot.lasting.push(...discs);
  plot.svg.setAttribute("role", "group");

  /** Put the handles where their points are. */
  return () => {
    for (const [i, disc] of discs.entries()) {
      const [x, y] = plot.pixel(points[i]);
      plot.taken.push([x, y - 6], [x, y + 6]);
      plot.nextDiscs.push(points[i]);
      disc.setAttribute("transform", `translate(${LEFT + x} ${TOP + y})`);
      disc.setAttribute("aria-label", `${names[i]}, at ${points[i].join(", ")}. Arrows move it.`);
    }
  };
}

/** @param {number[]} a @param {number[]} b */
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The line through two points, as a model whose weights have length 1. @param {number[][]} ends */
export function through([a, b]) {
  const w = [(a[1] - b[1]) / gap(a, b), (b[0] - a[0]) / gap(a, b)];
  return { w, b: -w[0] * a[0] - w[1] * a[1] };
}
