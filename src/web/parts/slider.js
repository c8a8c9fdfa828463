// A slider, and the field beside it that shows its value and takes a typed one.

import { readings } from "../readings.js";

export class Slider {
  /** @param {Element} row */
  constructor(row) {
    const [range, field] = row.querySelectorAll("input");
    this.range = range;
    this.field = field;
    /** @type {number[] | null} The values that it stops at, if they are not evenly spaced. */
    this.stops = JSON.parse(this.range.dataset.stops ?? "null");
    field.addEventListener("focus", () => field.select()); // so that typing replaces the value
    field.addEventListener("mousedown", (event) => {
      if (document.activeElement === field) return;
      event.preventDefault(); // in WebKit the press would go on to undo that selection
      field.focus();
    });
    field.addEventListener("input", (event) => event.stopPropagation()); // it is half typed
    field.addEventListener("change", () => this.take());
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      this.take();
      this.show();
      field.select(); // so that the next number replaces this one too
    });
    this.shown = "";
  }

  get value() {
    const position = Number(this.range.value);
    return this.stops?.[position] ?? position;
  }

  /** It goes to the nearest value that it has. */
  set value(wanted) {
    const gaps = this.stops?.map((stop) => Math.abs(stop - wanted));
    this.range.value = String(gaps ? gaps.indexOf(Math.min(...gaps)) : wanted);
  }

  /** Move to what was typed, and show where that led. */
  take() {
    const typed = readings(this.field.value);
    const [low, high] = [this.range.min, this.range.max].map((end) => this.stops?.[+end] ?? +end);
    this.value = typed.find((number) => low <= number && number <= high) ?? typed[0] ?? this.value;
    this.shown = "";
    for (const type of ["input", "change"])
      this.range.dispatchEvent(new Event(type, { bubbles: true }));
  }

  show() {
    const { value } = this;
    const tiny = value !== 0 && Math.abs(value) < 0.001;
    const text = (tiny ? value.toExponential() : String(value)).replace(/^-/, "−");
    if (text === this.shown) return; // or it would wipe what is being typed
    this.field.value = this.shown = text;
    if (this.stops) this.range.setAttribute("aria-valuetext", String(value));
  }
}
