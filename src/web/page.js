// What every page has: its menus, the theme, the search, and a way to copy code.

import { make } from "./make.js";
import "./progress/finished.js";
import { watch } from "./progress/work.js";

const { classList } = document.documentElement;
const theme = document.querySelector(".masthead [name=theme]");
const showTheme = () => theme?.setAttribute("aria-pressed", String(classList.contains("dark")));
showTheme();
watch(showTheme);
theme?.addEventListener("click", () => {
  const dark = classList.toggle("dark");
  showTheme();
  try {
    /** @type {any} */ (window).__md_set("__palette", {
      color: { scheme: dark ? "slate" : "default" },
    });
  } catch {} // storage is blocked, so the choice lasts for this page
});

const search = /** @type {HTMLElement | null} */ (
  document.querySelector(".masthead [name=search]")
);
search?.addEventListener("click", async () => (await import("./search/dialog.js")).open());
if (new URLSearchParams(location.search).has("found"))
  import("./search/marks.js").then(({ markSection }) => markSection());

/** @returns {HTMLDetailsElement[]} */
const menus = () => [...document.querySelectorAll("details")].filter((d) => d.matches(MENUS));
const MENUS = ".menu[open], .tools[open]";
addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isUsed = target.closest("a:not([download]), button");
  for (const menu of menus()) menu.open = menu.contains(target) && !isUsed;
});
addEventListener("keydown", (event) => {
  for (const menu of event.key === "Escape" ? menus() : []) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
  const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, select");
  if (event.key !== "/" || isTyping || classList.contains("presenting")) return;
  event.preventDefault();
  search?.click();
});

// A download would go past the saved course, and fail with no word when the host does not answer.
addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download]:not([href^='data:'])");
  if (!(link instanceof HTMLAnchorElement && navigator.serviceWorker?.controller)) return;
  event.preventDefault();
  (await import("./progress/downloads.js")).download(link);
});

// These scroll when they are too wide, so a keyboard must be able to reach them.
for (const wide of document.querySelectorAll("pre > code, table:not([class])"))
  wide.setAttribute("tabindex", "0");

for (const code of navigator.clipboard ? document.querySelectorAll("pre > code") : []) {
  const button = make("button", { className: "copy", type: "button" }, "Copy");
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  code.before(button);
}

/** Open the folds and the tabs round what the address names, as not every browser does. */
function unfold() {
  const target =
    document.querySelector(":target") ?? document.getElementById(location.hash.slice(1));
  target?.closest(".explorer.live")?.scrollIntoView(); // which stands in place of its still
  if (!target?.closest("details:not([open]), .tab")) return;
  for (const tab of document.querySelectorAll(".tab"))
    if (tab.contains(target)) /** @type {HTMLElement} */ (tab.previousElementSibling).click();
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  target.scrollIntoView();
}
addEventListener("hashchange", unfold);
unfold();
