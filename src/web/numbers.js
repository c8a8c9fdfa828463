// Numbers as people read them.

/**
 * The number with a true minus sign, and none on a zero. NaN is a share of nothing.
 * @param {number} value
 */
export function fixed(value, places = 2) {
  if (Number.isNaN(value)) return "none";
  const text = value.toFixed(places);
  return text.replace("-", Number(text) === 0 ? "" : "−");
}

/** @param {number} share */
export const percent = (share) => (Number.isNaN(share) ? "none" : `${fixed(100 * share, 1)}%`);

/**
 * A sum such as "2 x₁ − x₂ + 0.5", without the terms that round to 0.
 * @param {number[]} weights
 * @param {string[]} names
 */
export function sum(weights, names) {
  const terms = weights.map((weight, i) => {
    const size = Number(Math.abs(weight).toFixed(2));
    const term = size === 1 && names[i] ? names[i] : `${size}\u00a0${names[i]}`.trim();
    return size ? ` ${weight < 0 ? "−" : "+"} ${term}` : "";
  });
  return terms.join("").replace(/^ \+ /, "").replace(/^ − /, "−") || "0";
}
