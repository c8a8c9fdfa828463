// What stands for a long list: some of its items, or its middle one.

/** Up to `most` of them, from all through it. @template T @param {T[]} list @param {number} most */
export const evenly = (list, most) =>
  list.filter((_, i) => i % Math.ceil(list.length / most) === 0);

/** One that occurs: of two in the middle, the lower. @param {number[]} values */
export const median = (values) => Float64Array.from(values).sort()[(values.length - 1) >> 1];
