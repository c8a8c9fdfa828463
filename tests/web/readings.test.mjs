import assert from "node:assert/strict";
import { test } from "node:test";
import { readings } from "../../src/web/readings.js";

const SPELLINGS = [
  [[2000], ["2 000", "2\u202f000", "2'000", "2k", "2e3", "2 x 10^3", "2×10³", "2000 nodes"]],
  [[1], ["1 node", "1 centimeter", "1 Node."]],
  [[2000, 2], ["2,000"]],
  [[2, 2000], ["2.000"]],
  [[1234.5], ["1,234.5", "1.234,5", "1 234,5"]],
  [[4], ["4 cm", "4cm", "4.", "+4", "x=4", "x₁ = 4", "about 4", "４", "4 centimetres"]],
  [[1.5], ["x = 1.5", "1 1/2", "1½", "3/2", "1,5", "~1.5", "150 %", "1.5."]],
  [[-1.5], ["−1.5", "- 1 1/2", "3/-2", "–1,5 °C"]],
  [[0.125], ["0,125", "0.125", "⅛"]],
  [[], ["", "four", "3 or 4", "1 2", "1/0", "1.2.3", "2+2", "-", `${"1".repeat(5000)}!`]],
  [[], ["3 squared", "3²", "1 and a half", "4 mm", "4 metres", "2x = 4", "x >= 4", "not 4"]],
  [[], ["2 x 103"]],
];

test("numbers are read as people type them", () => {
  for (const [numbers, texts] of SPELLINGS)
    for (const text of texts)
      assert.deepEqual(readings(text, ["nodes", "cm", "°C"]), numbers, text);
});
