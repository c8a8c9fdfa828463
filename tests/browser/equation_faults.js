// How many equations the page has, and what is wrong with how they are laid out.
async () => {
  for (const fold of document.querySelectorAll("article details")) fold.open = true;
  document.body.getBoundingClientRect(); // laying the page out starts the font's download
  await document.fonts.ready;
  const SYMBOLS = "mi, mn, mo, mtext";
  const extent = (part) => {
    const boxes = (part.matches(SYMBOLS) ? [part] : [...part.querySelectorAll(SYMBOLS)])
      .filter((symbol) => /[^\s\u2061-\u2064]/.test(symbol.textContent))
      .map((symbol) => symbol.getBoundingClientRect());
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((b) => b[side])));
    const [right, bottom] = ["right", "bottom"].map((s) => Math.max(...boxes.map((b) => b[s])));
    return boxes.length ? { left, right, top, bottom } : null;
  };
  const all = [...document.querySelectorAll("article math")];
  const faults = all.flatMap((math) => {
    const found = [];
    for (const row of [math, ...math.querySelectorAll("mrow, mtr, mtd, msqrt")]) {
      const parts = [...row.children].map(extent).filter(Boolean);
      if (parts.some((part, i) => i && part.left < parts[i - 1].right - 3))
        found.push("overprints");
    }
    const own = extent(math);
    const box = math.closest(".equation, .worked")?.getBoundingClientRect();
    if (box) {
      const [left, right] = [own.left - box.left, box.right - own.right];
      // An example with a matrix cannot be broken into rows. It scrolls, and shows a shadow.
      const scrolls = math.matches(".worked :has(mtable mtable)") && left > -1 && right < 0;
      if (scrolls) return found.slice(0, 1);
      if (Math.min(left, right, own.top - box.top + 2, box.bottom - own.bottom + 2) < -1)
        found.push("is cut off");
      else if (Math.abs(left - right) > 24) found.push("is off centre");
    } else if (own.right > innerWidth && !math.closest("table")) found.push("is cut off");
    return found.slice(0, 1).map((fault) => `${math.textContent} ${fault}`);
  });
  return [all.length, faults];
};
