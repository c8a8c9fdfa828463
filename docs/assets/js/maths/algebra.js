// The little linear algebra that a fit needs. A matrix is a list of columns.

/**
 * The dot product. Keeping it to one type of array makes a fit several times faster.
 * @param {Float64Array} a @param {Float64Array} b
 */
export function inner(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Adds a multiple of one vector to another, in place.
 * @param {Float64Array} target @param {number} factor @param {Float64Array} vector */
export function addTo(target, factor, vector) {
  for (let i = 0; i < target.length; i++) target[i] += factor * vector[i];
}

/** The weighted sum of the columns. @param {Float64Array[]} columns @param {number[]} weights */
export function combine(columns, weights) {
  const total = new Float64Array(columns[0].length);
  for (const [j, column] of columns.entries()) addTo(total, weights[j], column);
  return total;
}

/** @param {ArrayLike<number>[]} matrix */
export const transpose = (matrix) =>
  Array.from(matrix[0], (_, i) => new Float64Array(matrix.map((column) => column[i])));

/**
 * Gram-Schmidt: orthonormal columns `q` and a triangle `r` whose product is the `kept` columns.
 * A column that the earlier ones make up, to within the tolerance, is left out.
 * @param {Float64Array[]} columns
 */
export function factor(columns, tolerance = 0) {
  /** @type {{ q: Float64Array[], r: number[][], kept: number[] }} */
  const { q, r, kept } = { q: [], r: [], kept: [] };
  for (const [j, column] of columns.entries()) {
    const rest = column.slice();
    const parts = q.map((unit) => {
      const part = inner(unit, rest);
      addTo(rest, -part, unit);
      return part;
    });
    const length = Math.sqrt(inner(rest, rest));
    if (length <= tolerance * Math.sqrt(inner(column, column))) continue;
    for (let i = 0; i < rest.length; i++) rest[i] /= length;
    q.push(rest);
    r.push([...parts, length]);
    kept.push(j);
  }
  return { q, r, kept };
}

/**
 * The x for which (AᵀA) x = right, where A has these columns.
 * @param {Float64Array[]} columns @param {number[]} right
 */
export function solveNormal(columns, right) {
  const { r, kept } = factor(columns);
  const x = kept.map((j) => right[j]);
  for (let j = 0; j < x.length; j++) {
    for (let i = 0; i < j; i++) x[j] -= r[j][i] * x[i];
    x[j] /= r[j][j];
  }
  for (let j = x.length - 1; j >= 0; j--) {
    x[j] /= r[j][j];
    for (let i = 0; i < j; i++) x[i] -= r[j][i] * x[j];
  }
  return right.map((_, j) => x[kept.indexOf(j)] ?? 0);
}
