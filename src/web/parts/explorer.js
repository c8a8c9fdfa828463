// What every explorer shares: its controls, its data, its plots and its readouts.
// The elements are already in the page, from the explorer's template.

import { draggable } from "./drag.js";
import { Plot } from "./plot.js";
import { Slider } from "./slider.js";

export class Explorer {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    /** @type {any} Whatever the template passed on from its snippet. */
    this.data = JSON.parse(form.querySelector("script")?.textContent ?? "{}");
    const pictures = /** @type {SVGSVGElement[]} */ ([...form.querySelectorAll("svg.plot")]);
    this.plots = pictures.map((svg) => new Plot(svg, JSON.parse(svg.dataset.view ?? "{}")));
    /** @type {() => Record<string, string | number | undefined>} Draws, and returns the readouts. */
    this.draw = () => ({});
    form.addEventListener("submit", (event) => event.preventDefault());
    this.sliders = [...form.querySelectorAll(".slider")].map((row) => new Slider(row));
    form.addEventListener("input", () => this.update());
  }

  /** @param {string} name */
  control(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** The value of each control, as a number. A switch is 1 or absent.
   * @returns {Record<string, number>} */
  get values() {
    const values = [...new FormData(this.form)].map(([name, v]) => [name, Number(v)]);
    return Object.fromEntries([...values, ...this.sliders.map((s) => [s.range.name, s.value])]);
  }

  /** Move some controls. Each rounds and limits its own value.
   * @param {Record<string, number | string>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      const slider = this.sliders.find(({ range }) => range.name === name);
      if (slider) slider.value = Number(value);
      else this.control(name).value = String(value);
    }
    this.update();
  }

  /** @param {string} name @param {() => void} action */
  onPress(name, action) {
    this.control(name).addEventListener("click", action);
  }

  /** Let a drag or a tap on the first plot move the point that two controls place.
   * @param {string} across @param {string} up */
  drags(across, up, toValues = (/** @type {number[]} */ point) => point) {
    /** @param {number[]} point */
    const tap = (point) => this.set({ [across]: toValues(point)[0], [up]: toValues(point)[1] });
    const points = () => [[this.values[across], this.values[up]]];
    draggable(this.plots[0], { points, tap, move: (_, to) => tap(to) });
  }

  /** Let a drag that starts anywhere on a plot set some controls. Off its disc, a finger can
   * still scroll.
   * @param {(point: number[]) => Record<string, number>} toValues */
  sweeps(toValues, plot = this.plots[0]) {
    /** @param {number[]} point */
    const tap = (point) => this.set(toValues(point));
    draggable(plot, { tap, move: (_, to) => tap(to), crowded: () => true });
  }

  update() {
    const shown = { ...this.values, ...this.draw() };
    for (const part of [...this.plots, ...this.sliders]) part.show();
    for (const place of this.form.querySelectorAll("[data-shows]")) {
      const value = shown[place.getAttribute("data-shows") ?? ""];
      const text = String(value ?? "").replace(/^-/, "−");
      if (place.textContent !== text) place.textContent = text; // a screen reader hears changes only
    }
  }
}

/**
 * Bring to life each of the page's explorers that this module draws.
 * @param {string} module Its address, whose folder is the explorer's name.
 * @param {(explorer: Explorer) => Explorer["draw"]} setUp
 */
export function explore(module, setUp) {
  const name = decodeURIComponent(module.split("/").at(-2) ?? "");
  for (const form of document.querySelectorAll(`[data-explorer="${name}"] form`)) {
    const explorer = new Explorer(/** @type {HTMLFormElement} */ (form));
    explorer.draw = setUp(explorer);
    explorer.update();
    form.closest(".explorer")?.classList.add("live");
  }
}
