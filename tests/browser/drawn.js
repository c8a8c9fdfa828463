// What one of an explorer's plots shows, read back from its shapes, in the data's units.
(svg) => {
  const { xlim, ylim } = JSON.parse(svg.dataset.view ?? '{"xlim": [0, 1], "ylim": [0, 1]}');
  const area = svg.querySelector("svg");
  const [width, height] = [area.width.baseVal.value, area.height.baseVal.value];
  const data = ([x, y]) => [
    xlim[0] + (x / width) * (xlim[1] - xlim[0]),
    ylim[1] - (y / height) * (ylim[1] - ylim[0]),
  ];
  const corners = (path, moves) =>
    [...path.getAttribute("d").matchAll(`[${moves}](-?[\\d.]+) (-?[\\d.]+)`)].map(([, x, y]) => [
      +x,
      +y,
    ]);
  const label = (shape) => Number(/class-(-?\d)/.exec(shape.classList)[1]);
  const regions = [...area.querySelectorAll(".region")];
  // Every tint within half a pixel, as a point on the boundary has two.
  const tints = ([x, y]) => {
    const near = [-0.5, 0.5].flatMap((u) => [-0.5, 0.5].map((v) => new DOMPoint(x + u, y + v)));
    return [...new Set(regions.filter((r) => near.some((p) => r.isPointInFill(p))).map(label))];
  };
  const spot = (at, more) => ({ at: data(at), tints: tints(at), ...more });
  const isInside = ([x, y]) => x >= 0 && x <= width && y >= 0 && y <= height;
  const toArea = area.getScreenCTM().inverse();
  const centre = (disc) => {
    const box = disc.getBoundingClientRect();
    const { x, y } = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(
      toArea,
    );
    return [x, y];
  };
  const words = [...svg.querySelectorAll("text")].map((t) => [
    t.textContent,
    t.getBoundingClientRect(),
  ]);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
  return {
    xlim,
    ylim,
    points: [...area.querySelectorAll(".points")].flatMap((path) =>
      corners(path, "M").map((at) =>
        spot(at, { label: label(path), kind: `${path.classList}`, seen: isInside(at) }),
      ),
    ),
    discs: [...svg.querySelectorAll("circle")].map((disc) =>
      spot(centre(disc), { kind: `${disc.classList}` }),
    ),
    lines: [...area.querySelectorAll("path:not(.points)")].map((path) => ({
      kind: `${path.classList}`,
      corners: corners(path, "ML").map(data),
    })),
    labels: [...area.querySelectorAll(".haloed")].map((text) => Number(text.textContent)),
    overprinted: words.flatMap(([one, box], i) =>
      words
        .slice(i + 1)
        .filter(([, other]) => meet(box, other))
        .map(([other]) => `${one} on ${other}`),
    ),
  };
};
