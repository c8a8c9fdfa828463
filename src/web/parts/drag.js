// Dragging and tapping on a plot, with a mouse, a pen or a finger.

const DRAG = 4; // pixels that a press on a point must move to drag it
const SLIP = 12; // pixels that any other press may move, and still be a tap
const HOLD = 300; // milliseconds

/**
 * @param {import("./plot.js").Plot} plot
 * @param {object} on
 * @param {() => number[][]} [on.points] The points that can be dragged. Without them, any can be.
 * @param {(index: number, to: number[]) => void} on.move
 * @param {(point: number[]) => void} on.tap
 * @param {() => boolean} [on.crowded] Whether a finger that means to scroll may well land on a
 *   point. A quick swipe up or down then scrolls the page, unless it starts on a purple disc.
 */
export function draggable(plot, on) {
  const { svg } = plot;
  /** @type {{ index: number, from: PointerEvent, dragging: boolean, mayScroll: boolean } | null} */
  let press = null;
  /** @param {MouseEvent} pointer */
  const grabbed = (pointer) => (on.points ? plot.nearest(on.points(), plot.under(pointer)) : 0);

  // A finger on a point drags it. Anywhere else it scrolls the page.
  const holdsPage = () => press && press.index >= 0 && (press.dragging || !press.mayScroll);
  svg.addEventListener("touchmove", (event) => holdsPage() && event.preventDefault(), {
    passive: false,
  });
  svg.addEventListener("contextmenu", (event) => press && event.preventDefault()); // a long hold
  svg.addEventListener("pointerdown", (event) => {
    const inside = plot.shares(event).every((share) => share > -0.02 && share < 1.02);
    const isOnDisc = plot.nearest(plot.discs, plot.at(...plot.shares(event))) >= 0;
    if (event.button !== 0 || !event.isPrimary || !(inside || isOnDisc)) return;
    const mayScroll = !isOnDisc && Boolean(on.crowded?.());
    press = { index: grabbed(event), from: event, dragging: false, mayScroll };
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    svg.style.cursor = (press?.index ?? grabbed(event)) >= 0 ? "grab" : "";
    if (!press || !event.isPrimary) return;
    const [across, down] = [event.x - press.from.x, event.y - press.from.y];
    if (press.index >= 0 && !press.dragging && Math.hypot(across, down) > DRAG) {
      const swipe =
        event.pointerType === "touch" &&
        event.timeStamp - press.from.timeStamp < HOLD &&
        Math.abs(down) > Math.abs(across);
      if (swipe && press.mayScroll) press.index = -1;
      else press.dragging = true;
    }
    if (press.dragging) on.move(press.index, plot.under(event));
    else if (Math.hypot(across, down) > SLIP) press = null;
  });
  svg.addEventListener("pointerup", () => {
    if (press && !press.dragging) on.tap(plot.under(press.from));
    press = null;
  });
  svg.addEventListener("pointercancel", () => {
    press = null;
  });
}
