// A question that is answered in the picture. The build has listed the places that each choice
// accepts, and `quiz.js` marks, explains and remembers the choice that the handles make.

import { grips, stops, through } from "../parts/grips.js";
import { Plot } from "../parts/plot.js";
import { answerable } from "./quiz.js";

/** Whether a point is inside some outlines. @param {number[]} point @param {number[][][]} rings */
function isInside([x, y], rings) {
  const edges = rings.flatMap((ring) => ring.slice(1).map((to, i) => [...ring[i], ...to]));
  const crossed = edges.filter(
    ([x0, y0, x1, y1]) => y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0),
  );
  return crossed.length % 2 === 1;
}

/** @param {HTMLFormElement} form @param {(right: boolean) => void} [marked] As for a quiz. */
export function drawable(form, marked) {
  const data = JSON.parse(form.querySelector("script")?.textContent ?? "");
  /** @type {{ steps: number[], start: number[][], places: number[][], sides: number[][][][] }} */
  const { steps, start, places, sides } = data;
  const { draw } = form.dataset;
  const plot = new Plot(/** @type {SVGSVGElement} */ (form.querySelector("svg.plot")), data.view);
  const [drawn] = form.querySelectorAll("input"); // the handles' places, which are what is saved
  const [said] = form.querySelectorAll("output");
  const [across, up] = stops(plot.view, steps);
  /** @param {number[][]} points */
  const written = (points) => points.map((point) => `(${point.join(", ")})`).join(" and ");
  /** The handles, as last saved. */
  function saved() {
    const pairs = [...drawn.value.matchAll(/\((.+?), (.+?)\)/g)].map(([, x, y]) => [+x, +y]);
    const fits = pairs.every(([x, y]) => across.includes(x) && up.includes(y));
    return fits && pairs.length === start.length ? pairs : start;
  }

  /** The outlines of the side that a point is on. @param {number[]} point */
  function sideOf(point) {
    const middle = plot.at(0.5, 0.5); // a point on the frame is a little inside it
    const inward = point.map((value, axis) => value + (middle[axis] - value) / 1e4);
    return sides.find((side) => isInside(inward, side));
  }

  /** The nearest place on a pointer's own side, and off the border. @param {number[]} pointer */
  function onItsSide(pointer) {
    const own = places
      .flat()
      .map((place) => [across[place % across.length], up[Math.floor(place / across.length)]])
      .filter((place) => sideOf(place) === sideOf(pointer));
    return own[plot.nearest(own, pointer, Infinity)] ?? pointer;
  }

  const handles = [...start];
  const names = draw === "line" ? ["The first handle", "The second handle"] : ["The disc"];
  const showGrips = grips(plot, handles, {
    names,
    steps,
    aim: draw === "side" ? onItsSide : undefined,
    moved() {
      drawn.value = written(handles);
      drawn.dispatchEvent(new Event("input", { bubbles: true }));
    },
  });

  function show() {
    handles.splice(0, handles.length, ...saved());
    const lines = [
      ...across.map((x) => `M${plot.pixel([x, 0])[0]} 0V${plot.height}`),
      ...up.map((y) => `M0 ${plot.pixel([0, y])[1]}H${plot.width}`),
    ];
    plot.shape(lines.join(""), "grid");
    if (draw === "side" && drawn.value) {
      const rings = sideOf(handles[0]) ?? [];
      const outlines = rings.map((ring) => Plot.path(ring.map((point) => plot.pixel(point))));
      plot.shape(outlines.join(""), "region class-1");
    }
    for (const curve of data.border) plot.line(curve, "dashed thin");
    if (draw === "line") plot.outline(through(handles), ["boundary"]);
    plot.points(data.X, data.y);
    showGrips();
    plot.show();
    const words = { line: "Through", point: "At", side: "The side with" }[draw ?? "point"];
    said.textContent = `${words} ${written(handles).replaceAll("-", "−")}`;
    if (draw === "side" && !drawn.value) said.textContent = "Tap a side, or drag the disc into it.";
  }

  form.addEventListener("formdata", ({ formData }) => {
    const own = saved().map(([x, y]) => up.indexOf(y) * across.length + across.indexOf(x));
    const choice = places.findIndex((accepted) => own.every((place) => accepted.includes(place)));
    if (drawn.value) formData.set("answer", String(choice < 0 ? places.length : choice));
  });
  form.addEventListener("input", show);
  form.addEventListener("reset", () => setTimeout(show));
  plot.svg.addEventListener("keydown", ({ key }) => key === "Enter" && form.requestSubmit());
  answerable(form, marked);
  show();
}

for (const form of document.querySelectorAll("form.sketch"))
  drawable(/** @type {HTMLFormElement} */ (form));
