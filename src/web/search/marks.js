// Marking the words that a search found, in its results and in the section that they lead to.

import { make } from "../make.js";

/** The text, with each of these words marked. @param {string} text @param {string[]} words In lower case. */
export const marked = (text, words) =>
  text
    .split(/([\p{L}\d]+)/u)
    .map((part) => (words.includes(part.toLowerCase()) ? make("mark", {}, part) : part));

/** The address brings the words, as in `?found=log+odds`, and is then made plain again. */
export function markSection() {
  const address = new URL(location.href);
  const words = (address.searchParams.get("found") ?? "").split(" ").filter(Boolean);
  address.searchParams.delete("found");
  history.replaceState(history.state, "", address);

  const start = document.getElementById(decodeURIComponent(address.hash.slice(1)));
  const texts = [];
  let part = (start ?? document.querySelector("h1"))?.nextElementSibling;
  for (; part && !part.matches("h2, h3"); part = part.nextElementSibling) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  }
  for (const text of texts)
    if (!text.parentElement?.closest("math, pre, form, script, .opening, .editor, .links"))
      text.replaceWith(...marked(text.data, words));
}
