// The search box. Nothing here, and nothing of the index, is fetched until a reader asks for it.

import { addStyles, make } from "../make.js";
import { SITE } from "../site.js";
import { marked } from "./marks.js";

const styled = addStyles("search.css");
const field = make("input", { type: "text", ariaLabel: "Search", enterKeyHint: "go" });
field.placeholder = "Ask a question, or type a word";
const status = make("p", { role: "status" });
const list = make("ol");
const close = make("button", { type: "button", className: "action" }, "Close");
const form = make("form", {}, field, close);
const dialog = make("dialog", { className: "search", ariaLabel: "Search" }, form, status, list);
document.body.append(dialog);

async function load() {
  const listed = fetch(new URL("assets/search.json", SITE), { cache: "no-cache" });
  const [{ Ranking }, response] = await Promise.all([import("./ranking.js"), listed]);
  return new Ranking(await response.json());
}
/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** @param {import("./ranking.js").Answer} answer */
function entry({ section: { url, page, heading }, sentence, words }) {
  const href = new URL(url, SITE);
  if (words.length) href.searchParams.set("found", words.slice(0, 20).join(" "));
  const link = make("a", { href }, heading || page, heading && make("small", {}, ` ${page}`));
  return make("li", {}, link, make("p", {}, ...marked(sentence, words)));
}

/** List the answers to what is typed by the time that the index has come. */
async function search() {
  if (field.value && !list.children.length) status.textContent = "Searching…";
  try {
    const ranking = await (loading ??= load());
    list.replaceChildren(...ranking.answers(field.value).map(entry));
    const all = make("a", { href: new URL("questions/", SITE) }, "the list of questions");
    const isLost = field.value.trim() && !list.children.length;
    status.replaceChildren(...(isLost ? ["No page has that. Try ", all, "."] : []));
  } catch {
    loading = undefined;
    status.textContent = "The search could not be loaded. Check your connection.";
  }
}

field.addEventListener("input", search);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  if (dialog.open) list.querySelector("a")?.click();
});
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  /** @type {HTMLElement[]} */
  const stops = [field, ...list.querySelectorAll("a")];
  stops
    .at((stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step) % stops.length)
    ?.focus();
});
dialog.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target === close || target === dialog || target.closest("a")) dialog.close();
});

export async function open() {
  await styled;
  dialog.showModal();
  field.select();
  search();
}
