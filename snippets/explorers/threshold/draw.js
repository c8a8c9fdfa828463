// The threshold moves the line, the confusion matrix and a point on the ROC curve.

import { confusion } from "web/maths/model.js";
import { percent } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";

explore(import.meta.url, (explorer) => () => {
  const [plane, rates] = explorer.plots;
  const { model, X, y, roc } = explorer.data;
  const { t } = explorer.values;
  const counts = confusion(model, X, y, t);

  plane.regions(model, t);
  plane.points(X, y);
  rates.graph((rate) => rate, "guide");
  rates.line(roc, "curve");
  rates.mark([counts.falsePositiveRate, counts.recall], "dot");
  return Object.fromEntries(
    Object.entries(counts).map(([name, value]) => [name, name.length > 2 ? percent(value) : value]),
  );
});
