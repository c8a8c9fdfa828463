// A page's slides. The build has marked where each starts, with a comment that names its section.

/** `heading` is none on a slide that starts with its own. @typedef {{ heading: Element | null, parts: Element[] }} Slide */

/** @param {Node} node */
const markOf = (node) => (node instanceof Comment ? /^slide (.*)/.exec(node.data) : null);

/** @param {Node} node @returns {boolean} */
const hasMark = (node) => [...node.childNodes].some((inner) => markOf(inner) || hasMark(inner));

/** A part that lies on several slides gets the class `split`. @param {Element} article */
export function slidesOf(article) {
  /** @type {Slide[]} */
  const slides = [];
  /** @param {Element} box */
  function gather(box) {
    box.classList.add("split");
    for (const node of box.childNodes) {
      const [mark, slide] = [markOf(node), slides.at(-1)];
      if (mark) slides.push({ heading: document.getElementById(mark[1]), parts: [] });
      else if (hasMark(node)) gather(/** @type {Element} */ (node));
      else if (node instanceof Element && slide) {
        if (node instanceof HTMLHeadingElement && !slide.parts.length) slide.heading = null;
        slide.parts.push(node);
      }
    }
  }
  gather(article);
  return slides;
}
