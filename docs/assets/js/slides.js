// A page's parts, dealt into slides. Each slide has its section's heading, and words that give it
// its point: a block's own, a caption, or the paragraph that leads up to it.

/** @typedef {{ parts: Element[], left: Element[] }} Slide `left` are pictures that wait for another. */

const SPEAKS_FOR_ITSELF = ".explorer, .quiz, .exercise, .snippet:has(figure)";
const EQUATION = ".equation, div:has(> .equation)";
const NEEDS_WORDS = `${EQUATION}, .snippet:has(> .printed):has(> .code), table, ul, ol`;
const SIDE_BY_SIDE = 2; // pictures

/** @param {Element} article @returns {Slide[]} */
export function slidesOf(article) {
  /** @type {Element[][]} */
  const sections = [];
  for (const part of article.children) {
    if (part.matches("h1, h2, h3")) sections.push([part]);
    else if (!part.matches(".opening, .working, .room, details, .footnote, script, link"))
      sections.at(-1)?.push(part);
  }
  return sections.flatMap(([heading, ...body]) =>
    groups(body).flatMap((parts) => byPictures([heading, ...parts])),
  );
}

/** @param {Element[]} body A section's parts. @returns {Element[][]} */
function groups(body) {
  const isProse = !body.some((part) => part.matches(`${SPEAKS_FOR_ITSELF}, ${NEEDS_WORDS}`));
  return body.flatMap((part, i) => {
    const [before, after] = [body[i - 1], body[i + 1]];
    if (part.matches(".opening + p + .explorer")) return [[before, part]];
    if (part.matches(".opening + p:has(+ .explorer)")) return [];
    if (part.matches(SPEAKS_FOR_ITSELF)) return [[part]];
    if (part.matches(NEEDS_WORDS)) {
      if (before?.matches("p")) return [[before, part]];
      // The second of two equations joins the first, under the same words.
      if (before?.matches(EQUATION) && body[i - 2]?.matches("p")) return [body.slice(i - 2, i + 1)];
      if (after?.matches("p")) return [[part, after]];
      return part.matches(".snippet") ? [] : [[part]];
    }
    if (!part.matches("p, .admonition")) return [];
    if (after?.matches(".solution")) return [[part, after]];
    const isLead = after?.matches(NEEDS_WORDS) && !after.matches(SPEAKS_FOR_ITSELF);
    const isOpening = !i && part.previousElementSibling?.matches(".opening");
    return !isLead && (isProse || isOpening || part.querySelector("strong")) ? [[part]] : [];
  });
}

/** @param {Element[]} parts @returns {Slide[]} */
function byPictures(parts) {
  const figure = parts.find((part) => part.matches(".snippet"));
  const pictures = [...(figure?.querySelectorAll("figure img") ?? [])];
  const each = 2 * SIDE_BY_SIDE; // a picture is there once for each theme
  const length = Math.max(Math.ceil(pictures.length / each), 1);
  return Array.from({ length }, (_, page) => ({
    parts,
    left: pictures.filter((_, i) => Math.floor(i / each) !== page),
  }));
}
