// Tracing where a function is zero, by marching squares.

/**
 * Closed outlines of the part of the unit square where the height is 0 or more.
 * Where that part reaches the frame, the outline closes just outside it.
 * @param {(u: number, v: number) => number} height
 */
export const outlines = (height, cells = 72) => contours(height, [0], cells)[0];

/** The outlines at each of several levels.
 * @param {(u: number, v: number) => number} height @param {number[]} levels @param {number} cells */
export function contours(height, levels, cells) {
  // One ring of real nodes lies outside the square, and around it one ring that is always below.
  const side = cells + 5;
  const heights = new Float64Array(side * side).fill(Math.min(...levels) - 1);
  for (let j = 1; j < side - 1; j++) {
    for (let i = 1; i < side - 1; i++) {
      const value = height((i - 2) / cells, (j - 2) / cells);
      heights[j * side + i] = Math.max(-1e300, Math.min(1e300, value));
    }
  }
  return levels.map((level) =>
    trace(
      heights.map((value) => value - level),
      cells,
    ),
  );
}

/** @param {Float64Array} heights @param {number} cells @returns {number[][][]} */
function trace(heights, cells) {
  const side = cells + 5;
  /** @param {number} node */
  const place = (node) => [((node % side) - 2) / cells, (Math.floor(node / side) - 2) / cells];

  // An edge is named by its inside node and its outside node. In each cell, the outline
  // runs from an edge that leaves the inside to the next edge round that enters it.
  const nodes = heights.length;
  /** @type {Map<number, number>} */
  const next = new Map();
  for (let node = 0; node < nodes - side - 1; node++) {
    const inside = heights[node] >= 0;
    const plain =
      heights[node + 1] >= 0 === inside &&
      heights[node + side] >= 0 === inside &&
      heights[node + side + 1] >= 0 === inside;
    if (plain) continue;
    const round = [node, node + 1, node + side + 1, node + side];
    for (let k = 0; k < 4; k++) {
      if (heights[round[k]] < 0 || heights[round[(k + 1) % 4]] >= 0) continue;
      let m = k + 2;
      while (heights[round[m % 4]] < 0) m++;
      next.set(round[k] * nodes + round[(k + 1) % 4], round[m % 4] * nodes + round[(m - 1) % 4]);
    }
  }

  const rings = [];
  for (const start of next.keys()) {
    const ring = [];
    for (let edge = start; next.has(edge); ) {
      const [inside, outside] = [Math.floor(edge / nodes), edge % nodes];
      const share = heights[inside] / (heights[inside] - heights[outside]);
      const [from, to] = [place(inside), place(outside)];
      ring.push(from.map((value, axis) => value + share * (to[axis] - value)));
      const following = /** @type {number} */ (next.get(edge));
      next.delete(edge);
      edge = following;
    }
    rings.push(ring);
  }
  return rings;
}
