// Printing: each answer leaves its question, and joins a numbered list at the lesson's end.

import { make } from "./make.js";

const FOLDS = ":is(article, .chapter) > details:not([open], .working, #the-checks)";
const wanted = /** @type {HTMLInputElement | null} */ (
  document.querySelector("input[name=solutions]")
);

/** And not a word that is being defined. @param {Element} bold */
const isAQuestion = (bold) => /[.?]$/.test(bold.textContent ?? "");

/** What an answer belongs to: "Exercise", or the bold words that open its problem.
 * @param {Element} answer */
function topic(answer) {
  const box = answer.closest(".quiz, .exercise");
  if (box) return box.querySelector(".kind")?.textContent ?? "";
  for (let at = answer.previousElementSibling; at; at = at.previousElementSibling) {
    if (at.matches(".exercise, .solution, h2")) break;
    const bold = at.matches("p") && [...at.querySelectorAll("strong")].find(isAQuestion);
    if (bold) return bold.textContent?.replace(/^\d+\. /, "") ?? "";
  }
  return "";
}

/** @param {Element} lesson */
function gather(lesson) {
  const list = make("ol");
  for (const answer of lesson.querySelectorAll(".solution:not(.solution *)")) {
    const fold = answer.querySelector("summary")?.parentElement?.cloneNode(true);
    if (!(fold instanceof Element)) continue;
    fold.querySelector("summary")?.remove();
    for (const named of fold.querySelectorAll("[id]")) named.removeAttribute("id");
    // What a lab's exercise shows is a part of that exercise's answer.
    const continues = answer.previousElementSibling?.previousElementSibling?.matches(".exercise");
    if (continues && list.lastElementChild?.matches(".of-exercise")) {
      list.lastElementChild.classList.remove("of-exercise");
    } else {
      const className = answer.matches(".exercise > *") ? "of-exercise" : "";
      const number = `A${list.children.length + 1}`; // unlike a problem's own number
      list.append(make("li", { className }, make("strong", {}, `${number}. ${topic(answer)}`)));
      answer.before(make("p", { className: "on-paper see" }, `See answer ${number}.`));
    }
    list.lastElementChild?.append(...fold.childNodes);
  }
  if (!list.children.length) return;
  const title = lesson.querySelector("h1")?.textContent?.replace("¶", "");
  const heading = make("h2", {}, `Answers: ${title}`);
  lesson.append(make("section", { className: "on-paper answers no-js" }, heading, list));
}

function tidy() {
  for (const added of document.querySelectorAll(".on-paper")) added.remove();
  for (const fold of document.querySelectorAll("details.opened")) {
    fold.removeAttribute("open");
    fold.classList.remove("opened");
  }
}

/** A figure that has not been scrolled to has not been fetched. */
function fetchFigures() {
  const figures = [...document.images].filter((image) => !image.matches(".only-dark"));
  return Promise.allSettled(figures.map((i) => Object.assign(i, { loading: "eager" }).decode()));
}

addEventListener("beforeprint", () => {
  tidy();
  fetchFigures();
  for (const fold of document.querySelectorAll(FOLDS)) {
    fold.setAttribute("open", "");
    fold.classList.add("opened");
  }
  if (wanted?.checked)
    document.querySelectorAll(".chapter, article:not(:has(.chapter))").forEach(gather);
});
addEventListener("afterprint", tidy);
const present = /** @type {HTMLElement | null} */ (document.querySelector("button[name=present]"));
present?.addEventListener("click", async () =>
  (await import("./present/present.js")).start(present),
);
document.querySelector("button[name=print]")?.addEventListener("click", async () => {
  await fetchFigures();
  print();
});
