// The little linear algebra that a fit needs. A matrix is a list of columns.

/**
 * The dot product. A fit spends most of its time here, so it keeps to one type of array and
 * takes four entries at a time.
 * @param {Float64Array} a @param {Float64Array} b
 */
export function inner(a, b) {
  let total = 0;
  let i = 0;
  for (const end = a.length - 3; i < end; i += 4) {
    total += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  }
  for (; i < a.length; i++) total += a[i] * b[i];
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
    const shrink = 1 / length;
    for (let i = 0; i < rest.length; i++) rest[i] *= shrink;
    q.push(rest);
    r.push([...parts, length]);
    kept.push(j);
  }
  return { q, r, kept };
}

/**
 * The triangle that `factor` gives, in less than half the time. It squares the rounding error,
 * so it gives up on columns that nearly repeat.
 * @param {Float64Array[]} columns
 */
function cholesky(columns) {
  /** @type {number[][]} */
  const r = [];
  for (const [j, column] of columns.entries()) {
    r.push([]);
    for (let i = 0; i <= j; i++) {
      const product = inner(columns[i], column);
      let rest = product;
      for (let k = 0; k < i; k++) rest -= r[i][k] * r[j][k];
      if (i === j && rest <= 1e-8 * product) return null;
      r[j].push(i < j ? rest / r[i][i] : Math.sqrt(rest));
    }
  }
  return { r, kept: [...columns.keys()] };
}

/**
 * The x for which (AᵀA) x = right, where A has these columns.
 * @param {Float64Array[]} columns @param {number[]} right
 */
export function solveNormal(columns, right) {
  const { r, kept } = cholesky(columns) ?? factor(columns);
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
