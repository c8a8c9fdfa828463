// Placing, dragging and deleting the playground's points, by pointer and by keyboard.

import { fixed } from "../numbers.js";
import { draggable } from "../parts/drag.js";
import { MAX_ROWS } from "../table/limits.js";
import { MAX_POINTS } from "./address.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const FEW = 30; // points, between which a finger has room to scroll the page
const DELETE = 2; // the tools 0 and 1 add a point with that label

/**
 * @param {import("../parts/explorer.js").Explorer} explorer
 * @param {() => number[][]} points The list to change.
 * @param {() => boolean} isOn
 * @param {(message: string) => void} changed
 */
export function editable(explorer, points, isOn, changed) {
  const [plot] = explorer.plots;
  let cursor = [0, 0];
  let visited = -1;

  const limits = () => [plot.view.xlim, plot.view.ylim];
  /** Few enough decimal places for a short link. @param {number[]} range */
  const places = ([low, high]) => Math.max(2, 2 - Math.floor(Math.log10(high - low)));
  /** The point, rounded, and inside the view. @param {number[]} point */
  const tidy = (point) =>
    limits().map(([low, high], i) =>
      Math.min(Math.max(Number(point[i].toFixed(places([low, high]))), low), high),
    );
  /** @param {number[]} point */
  const place = (point) =>
    `(${limits()
      .map((range, i) => fixed(point[i], places(range)))
      .join(", ")})`;
  /** @param {number[]} point */
  const named = (point) => `${point[2] ? "cross" : "ring"} at ${place(point)}`;

  /** @param {number[]} at */
  function remove(at) {
    const index = plot.nearest(points(), at);
    if (index < 0) changed("There is no point there.");
    else changed(`Deleted the ${named(points().splice(index, 1)[0])}.`);
  }

  /** @param {number[]} at */
  function tap(at) {
    if (!isOn()) return;
    const { tool, hold } = explorer.values;
    const most = explorer.control("data").value === "own" ? MAX_ROWS : MAX_POINTS;
    cursor = tidy(at);
    if (tool === DELETE) {
      remove(at);
    } else if (points().length >= most) {
      changed(`The playground holds at most ${most} points.`);
    } else {
      points().push([...cursor, tool, hold ?? 0]);
      changed(`Added a ${named([...cursor, tool])}.`);
    }
  }

  /** @param {number} index @param {number[]} to */
  function move(index, to) {
    cursor = tidy(to);
    points()[index].splice(0, 2, ...cursor);
    changed(`Moved: now a ${named(points()[index])}.`);
  }

  const movable = () => (explorer.values.tool === DELETE ? [] : points());
  draggable(plot, { points: movable, move, tap, crowded: () => points().length > FEW });
  let carried = -1; // kept while Shift is down, so that a passing neighbour is not picked up
  plot.svg.addEventListener("keydown", (event) => {
    if (!isOn() || event.ctrlKey || event.altKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (!arrow || !event.shiftKey) carried = -1;
    if (arrow) {
      const [corner, inward] = [plot.at(0, 0), plot.at(0.025, 0.025)];
      if (event.shiftKey && carried < 0) carried = plot.nearest(points(), cursor);
      const from = points()[carried] ?? cursor;
      cursor = tidy(arrow.map((sign, i) => from[i] + sign * (inward[i] - corner[i])));
      if (points()[carried]) move(carried, cursor);
      else changed(`Cursor at ${place(cursor)}.`);
    } else if (event.key === "Enter" || event.key === " ") {
      tap(cursor);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      remove(cursor);
    } else if (event.key.toLowerCase() === "n" && !points().length) {
      changed("There are no points yet.");
    } else if (event.key.toLowerCase() === "n") {
      visited = (visited + 1) % points().length;
      cursor = points()[visited].slice(0, 2);
      changed(`On the ${named(points()[visited])}.`);
    } else return;
    event.preventDefault();
  });

  return {
    reset() {
      [cursor, visited] = [tidy(plot.at(0.5, 0.5)), -1];
    },
    /** The keyboard's cursor. CSS shows it only while the plot has the keyboard's focus. */
    draw: () => plot.mark(cursor, "handle"),
  };
}
