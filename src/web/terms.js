// A glossary word shows its meaning where it stands. A phone cannot point at it for a tooltip.

const note = Object.assign(document.createElement("span"), { className: "meaning", role: "note" });
/** @type {HTMLAnchorElement | null} */
let shown = null;

/** @param {HTMLAnchorElement | null} term */
function show(term) {
  shown?.setAttribute("aria-expanded", "false");
  note.remove();
  shown = term;
  if (!term) return;
  const more = Object.assign(document.createElement("a"), { href: term.href, text: "Glossary" });
  note.replaceChildren(`${term.title} `, more);
  term.setAttribute("aria-expanded", "true");
  term.after(note);
  note.scrollIntoView({ block: "nearest" });
}

for (const term of document.querySelectorAll("a.term")) term.setAttribute("aria-expanded", "false");
// Safari on a phone sends no click from plain text unless one of its ancestors listens for it.
document.querySelector(".page")?.addEventListener("click", () => {});
addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (note.contains(target) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const term = /** @type {HTMLAnchorElement | null} */ (target.closest("a.term"));
  if (term) event.preventDefault();
  show(term === shown ? null : term);
});
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  if (note.contains(document.activeElement)) shown?.focus();
  show(null);
});
