// Gradient descent, one step at a time or played.

import { confusion, descend, logLoss } from "web/maths/model.js";
import { fixed, percent, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => {
  const { X, y, start, lastStep } = explorer.data;
  /** @type {import("web/maths/model.js").Model} */
  let model = start;
  let losses = [logLoss(model, X, y)];
  let timer = 0;
  const finished = () => losses.length > lastStep;

  function step() {
    if (finished()) return;
    model = descend(model, X, y, explorer.values.rate);
    losses.push(logLoss(model, X, y));
  }

  function restart() {
    model = start;
    losses = [losses[0]];
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? window.setInterval(tick, 120) : 0;
    explorer.control("play").textContent = playing ? "Pause" : "Play";
    // Eight announcements a second would drown a screen reader.
    explorer.form
      .querySelector("[aria-live]")
      ?.setAttribute("aria-live", playing ? "off" : "polite");
    explorer.update();
  }

  function tick() {
    step();
    if (finished()) setPlaying(false);
    else explorer.update();
  }

  explorer.onPress("play", () => {
    if (finished()) restart();
    // With reduced motion, Play goes straight to the last step.
    while (matchMedia("(prefers-reduced-motion: reduce)").matches && !finished()) step();
    setPlaying(!timer && !finished());
  });
  for (const [name, action] of Object.entries({ step, restart })) {
    explorer.onPress(name, () => {
      action();
      setPlaying(false);
    });
  }

  return () => {
    const [plane, curve] = explorer.plots;
    const count = losses.length - 1;
    plane.regions(model);
    plane.points(X, y);
    curve.view.ylim = [0, Math.ceil(Math.max(...losses) * 1.04)];
    curve.line([...losses.entries()], "curve");
    curve.mark([count, losses[count]], "dot");
    return {
      count: `${count} of ${lastStep}`,
      loss: fixed(losses[count], 4),
      accuracy: percent(confusion(model, X, y).accuracy),
      score: `z = ${sum([...model.w, model.b], ["u₁", "u₂", ""])}`,
    };
  };
});
