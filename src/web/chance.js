// Chance that can be had again.

/** Numbers from 0 to 1 that are the same for the same words. @param {string} seed */
export function seeded(seed) {
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647 || 1) / 2147483647;
  for (const letter of seed) {
    state += letter.charCodeAt(0);
    next();
  }
  return next;
}

/** @template T @param {T[]} list @param {() => number} random */
export const shuffled = (list, random) =>
  list
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
