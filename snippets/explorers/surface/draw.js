// The probability over two features, and the plane p = t that cuts out the boundary.

import { logit, score, sigmoid } from "web/maths/model.js";
import { fixed, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";
import { Scene } from "web/parts/scene.js";

explore(import.meta.url, (explorer) => {
  /** @type {{ X: number[][], y: number[], w: number[], b: number }} */
  const { X, y, w, b } = explorer.data;
  const scene = new Scene(explorer, "p", 1);
  const shares = Array.from({ length: 21 }, (_, i) => i / 20);
  const mesh = shares.map((v) => shares.map((u) => scene.at(u, v)));
  const alongTheLine = (-Math.atan2(w[1], w[0]) * 180) / Math.PI;
  explorer.onPress("above", () => explorer.set({ turn: 0, tilt: 90 }));
  explorer.onPress("side", () => explorer.set({ turn: alongTheLine, tilt: 0 }));

  return () => {
    const { turn, tilt, t, k } = explorer.values;
    const model = { w: w.map((weight) => k * weight), b: k * b };
    /** @param {number[]} x */
    const z = (...x) => score(model, x);
    scene.frame(turn, tilt);
    scene.cut(
      mesh,
      (x1, x2) => sigmoid(z(x1, x2)),
      () => t,
      (x1, x2) => z(x1, x2) - logit(t),
    );
    scene.points(
      X.map((x) => [...x, 0]),
      y,
    );
    return {
      score: `z = ${sum([...model.w, model.b], ["x₁", "x₂", ""])}`,
      boundary: `${sum(w, ["x₁", "x₂"])} = ${fixed(logit(t) / k - b)}`,
    };
  };
});
