// The best fit under each penalty, which one slider sets as λ and another as C.

import { dot, logLoss } from "web/maths/model.js";
import { fixed } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";
import { shade } from "web/parts/shading.js";

explore(import.meta.url, (explorer) => {
  const [plot] = explorer.plots;
  const { X, y, strengths, models } = explorer.data;
  for (const [one, other] of [explorer.sliders, explorer.sliders.toReversed()])
    one.range.addEventListener("input", () => (other.value = 1 / one.value));

  return () => {
    const { l2 } = explorer.values;
    const model = models[strengths.indexOf(l2)];
    shade(plot, model, 0.5, (point) => point);
    plot.points(X, y);
    const [loss, penalty] = [y.length * logLoss(model, X, y), (l2 / 2) * dot(model.w, model.w)];
    return {
      length: fixed(Math.hypot(...model.w), 3),
      loss: fixed(loss, 3),
      penalty: fixed(penalty, 3),
      total: fixed(loss + penalty, 3),
    };
  };
});
