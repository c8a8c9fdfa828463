// Which rows are held out.

const FEWEST = 20; // different rows. With fewer, equal ones are no copies but the usual thing.

/** Whether each is: every fourth of each class. A row that equals another goes with it, or the
 * model would be tested on what it was fitted to. `repeats` counts the rows that went so.
 * @param {number[][]} rows Each is its features, and then its class. */
export function heldOut(rows) {
  // A row's bytes, which are far quicker to come by than its digits. Adding 0 turns −0 into 0.
  const numbers = new Float64Array(rows[0].length - 1);
  const codes = new Uint16Array(numbers.buffer);
  const keys = rows.map((row) => {
    for (let j = 0; j < numbers.length; j++) numbers[j] = row[j] + 0;
    return Reflect.apply(String.fromCharCode, null, codes);
  });
  const isVaried = new Set(keys).size >= FEWEST;
  /** @type {Map<string | number, number[]>} */
  const groups = new Map();
  for (const [i, key] of keys.entries()) {
    const name = isVaried ? key : i;
    groups.get(name)?.push(i) ?? groups.set(name, [i]);
  }
  const [seen, taken, held] = [[0, 0], [0, 0], rows.map(() => 0)];
  for (const group of groups.values()) {
    const labels = group.map((i) => Number(rows[i].at(-1)));
    for (const y of labels) seen[y]++;
    const own = labels.filter((y) => y === labels[0]).length;
    if (seen[labels[0]] < 4 * (taken[labels[0]] + own)) continue;
    for (const y of labels) taken[y]++;
    for (const i of group) held[i] = 1;
  }
  return { held, repeats: rows.length - groups.size };
}
