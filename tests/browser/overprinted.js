// The words that something in the margin or in a corner is printed over.
() => {
  const range = document.createRange();
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  const lifted = [...document.querySelectorAll("article :is(.links, .copy, figcaption, summary)")]
    .filter((part) => getComputedStyle(part).position === "absolute" && part.checkVisibility())
    .map((part) => {
      range.selectNodeContents(part);
      return [part, range.getBoundingClientRect()];
    });
  const found = [];
  while (lifted.length && walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !text.parentElement.checkVisibility()) continue;
    range.selectNodeContents(text);
    const clip = text.parentElement
      .closest("code, samp, .equation, table")
      ?.getBoundingClientRect();
    for (const a of range.getClientRects())
      for (const [part, b] of lifted) {
        const right = Math.min(a.right, b.right, clip?.right ?? Infinity);
        const meets = right - Math.max(a.left, b.left) > 2;
        if (
          meets &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4 &&
          !part.contains(text)
        )
          found.push(`${part.textContent.slice(0, 20)} over ${text.data.slice(0, 20)}`);
      }
  }
  return found;
};
