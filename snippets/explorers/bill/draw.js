// A penguin whose bill changes shape as its point is dragged, and what the model calls it.

import { predict, score, sigmoid } from "web/maths/model.js";
import { explore } from "web/parts/explorer.js";
import { grips } from "web/parts/grips.js";

const SCALE = 2; // of the portrait, in units to the millimetre

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  const { X, y, model, names } = explorer.data;
  /** @param {string} selector */
  const part = (selector) => /** @type {SVGElement} */ (explorer.form.querySelector(selector));
  const bird = [explorer.data.bird];
  const moved = () => explorer.update();
  const showGrip = grips(plot, bird, { names: ["Your penguin"], steps: [0.2, 0.1], moved });
  plot.classes = names;

  /** @param {number[]} bill In millimetres. @param {number} species */
  function portray([length, depth], species) {
    const [tip, half] = [SCALE * length, (SCALE * depth) / 2];
    const upper = `M-4 0L0 ${-half}C${tip * 0.45} ${-half} ${tip * 0.88} ${-half * 0.9} ${tip} 5Z`;
    const lower = `M-4 0L0 ${half}C${tip * 0.4} ${half} ${tip * 0.75} ${half * 0.8} ${tip - 4} 5Z`;
    part("[data-part=bill]").setAttribute("d", upper + lower);
    part("[data-part=rules]").setAttribute("d", `M0 30v8m0-4H${tip}m0-4v8`);
    part("[data-part=length]").textContent = `${length.toFixed(1)} mm long`;
    part("[data-part=depth]").textContent = `${depth.toFixed(1)} mm deep`;
    for (const k of [0, 1]) part(`[data-species="${k}"]`).style.opacity = String(+(k === species));
    part(".called").style.setProperty("--called", `var(--class-${species})`);
  }

  return () => {
    const species = predict(model, bird[0]);
    const sure = sigmoid(Math.abs(score(model, bird[0])));
    plot.regions(model);
    plot.points(X, y);
    showGrip();
    portray(bird[0], species);
    return {
      call: names[species],
      sure: sure > 0.99 ? "over 99% sure" : `${Math.round(100 * sure)}% sure`,
    };
  };
});
