// Search. Nothing here, and nothing of Pagefind's index, is fetched until a reader asks for it.

import { addStyles, make } from "./make.js";

/** @typedef {{ title: string, url: string, excerpt: string, locations: number[] }} Section */
/** @typedef {{ url: string, content: string, meta: { title: string }, sub_results: Section[] }} Found */

const SITE = new URL("../../", import.meta.url);
const SHOWN = 12;

const styled = addStyles("search.css");
const dialog = make("dialog", { className: "search", ariaLabel: "Search" });
const field = make("input", {
  type: "text",
  ariaLabel: "Search",
  placeholder: "Search the course",
});
const status = make("p", { role: "status" });
const list = make("ol");
const form = make("form");
const close = make("button", { type: "button", className: "action", textContent: "Close" });
form.append(field, close);
dialog.append(form, status, list);
document.body.append(dialog);

/** A page's best section, as a link and an excerpt. @param {Found} page */
function entry({ meta, sub_results }) {
  const best = sub_results.reduce((a, b) => (b.locations.length > a.locations.length ? b : a));
  const text = [...new Set([meta.title.trim(), best.title.trim()])].join(": ");
  const item = make("li");
  // Pagefind has escaped the excerpt, and added only its <mark> tags.
  item.append(make("a", { href: best.url, text }), make("p", { innerHTML: best.excerpt }));
  return item;
}

async function search() {
  const words = field.value;
  if (!list.children.length) status.textContent = "Searching…";
  const pagefind = await import(new URL("pagefind/pagefind.js", SITE).href);
  // Pagefind's own pause can drop the last search, when several wait for it to start.
  await new Promise((resume) => setTimeout(resume, 150));
  if (words !== field.value) return;
  /** @type {{ results: { data(): Promise<Found> }[] }} */
  const found = await pagefind.search(words);
  const all = await Promise.all(found.results.map((result) => result.data()));
  // Short of a match, Pagefind offers a word's first letters: the symbol b, for "banana".
  const letters = Math.min(
    3,
    ...words
      .trim()
      .split(/\s+/)
      .map((word) => word.length),
  );
  const match = RegExp(`<mark>[^<]*[\\p{L}\\d]{${letters}}`, "u");
  const pages = all.filter((page) =>
    page.sub_results.some(({ excerpt }) => match.test(excerpt.replace(/&\w+;/g, ""))),
  );
  if (words !== field.value) return;
  const typed = words.trim().toLowerCase();
  /** Lessons come first, led by one that is named after the word. @param {Found} page */
  const rank = ({ url }) =>
    ["", typed].filter((name) => url.startsWith(`${SITE.pathname}lessons/${name}`)).length;
  /** Pagefind takes "standardize" for "standard". Allow only a new ending. @param {Found} page */
  const spelt = ({ content }) => Number(content.toLowerCase().includes(typed.slice(0, -2)));
  pages.sort((a, b) => rank(b) - rank(a) || spelt(b) - spelt(a));
  list.replaceChildren(...pages.slice(0, SHOWN).map(entry));
  status.textContent = words.trim() && !pages.length ? "No page has that." : "";
}

field.addEventListener("input", () =>
  search().catch(() => (status.textContent = "The search could not be loaded.")),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  list.querySelector("a")?.click();
});
dialog.addEventListener("click", ({ target }) => {
  if (target === close || target === dialog || target instanceof HTMLAnchorElement) dialog.close();
});

export async function open() {
  await styled;
  dialog.showModal();
  field.select();
}
