// The rings lifted onto u = x₁² + x₂², where a plane parts them.

import { confusion } from "web/maths/model.js";
import { fixed, sum } from "web/numbers.js";
import { explore } from "web/parts/explorer.js";
import { Scene } from "web/parts/scene.js";

/** @param {number} x1 @param {number} x2 */
const lift = (x1, x2) => x1 ** 2 + x2 ** 2;

explore(import.meta.url, (explorer) => {
  /** @type {{ X: number[][], y: number[], reach: number, top: number }} */
  const { X, y, reach, top } = explorer.data;
  const scene = new Scene(explorer, "u", top);
  const lifted = X.map(([x1, x2]) => [x1, x2, lift(x1, x2)]);
  const angles = Array.from({ length: 33 }, (_, i) => (i * Math.PI) / 16);
  const radii = Array.from({ length: 11 }, (_, i) => (i * reach) / 10);
  const mesh = radii.map((r) => angles.map((angle) => [r * Math.cos(angle), r * Math.sin(angle)]));
  explorer.onPress("above", () => explorer.set({ turn: 0, tilt: 90 }));
  explorer.onPress("side", () => explorer.set({ turn: 0, tilt: 0 }));

  return () => {
    const { turn, tilt, w1, b } = explorer.values;
    /** @param {number} x1 */
    const plane = (x1) => -w1 * x1 - b;
    scene.frame(turn, tilt);
    scene.cut(mesh, lift, plane, (x1, x2) => lift(x1, x2) - plane(x1));
    scene.points(lifted, y);
    const { tn, tp } = confusion({ w: [w1, 0, 1], b }, lifted, y);
    const squared = (w1 / 2) ** 2 - b; // by completing the square
    return {
      score: `z = ${sum([w1, 1, b], ["x₁", "u", ""])}`,
      radius: squared < 0 ? "no boundary" : fixed(Math.sqrt(squared)),
      right: `${tn + tp} of ${y.length}`,
    };
  };
});
