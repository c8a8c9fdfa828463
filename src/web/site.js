// Where the course is, which each page says.

const said = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=index]"));

export const SITE = new URL(said.href);
