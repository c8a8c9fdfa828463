// Dragging and tapping on a plot, with a mouse, a pen or a finger.

/**
 * @param {import("./plot.js").Plot} plot
 * @param {object} on
 * @param {() => number[][]} on.points The points that can be dragged.
 * @param {(index: number, to: number[]) => void} on.move
 * @param {(point: number[]) => void} on.tap
 */
export function draggable(plot, on) {
  const { svg } = plot;
  /** @type {{ index: number, from: PointerEvent, moved: boolean } | null} */
  let press = null;
  /** @param {MouseEvent | Touch} pointer */
  const grabbed = (pointer) => plot.nearest(on.points(), plot.under(pointer));

  // A finger on a point drags it. Anywhere else it scrolls the page.
  svg.addEventListener(
    "touchmove",
    (event) => press && press.index >= 0 && event.preventDefault(),
    {
      passive: false,
    },
  );
  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    press = { index: grabbed(event), from: event, moved: false };
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    svg.style.cursor = (press?.index ?? grabbed(event)) >= 0 ? "grab" : "";
    if (!press) return;
    press.moved ||= Math.hypot(event.x - press.from.x, event.y - press.from.y) > 4;
    if (press.moved && press.index >= 0) on.move(press.index, plot.under(event));
  });
  svg.addEventListener("pointerup", (event) => {
    if (press && !press.moved) on.tap(plot.under(event));
    press = null;
  });
  svg.addEventListener("pointercancel", () => {
    press = null;
  });
}
