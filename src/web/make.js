/**
 * A new element. A string among its children is text, never markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {object} properties @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Add a style sheet that the page's import map lists, and wait for it. @param {string} name */
export function addStyles(name) {
  const link = make("link", { rel: "stylesheet", href: import.meta.resolve(`web/styles/${name}`) });
  document.head.append(link);
  return new Promise((done) => (link.onload = link.onerror = done));
}
