// Marks a quiz. The explanations are already in the page, under its folded answer.

import { readNumber } from "./numbers.js";

/** @param {HTMLFormElement} quiz */
function mark(quiz) {
  const verdict = /** @type {HTMLElement} */ (quiz.querySelector(".verdict"));
  const answers = [...quiz.querySelectorAll("li")];
  const given = String(new FormData(quiz).get("answer") ?? "");
  const number = readNumber(given);
  const tolerance = quiz.dataset.tolerance;

  verdict.classList.remove("right");
  if (Number.isNaN(number)) {
    verdict.textContent = tolerance ? "Type a number, such as −2 or 0.5." : "Choose an answer.";
    return;
  }
  // The 1e-9 keeps an answer that is exactly one tolerance away from failing through rounding.
  const chosen = tolerance
    ? answers.find((a) => Math.abs(Number(a.dataset.number) - number) <= Number(tolerance) + 1e-9)
    : answers[number];
  const right = chosen?.dataset.right === "true";
  const heading = document.createElement("strong");
  heading.textContent = right ? "Right. " : "Not quite. ";
  const why = chosen?.querySelector(".why")?.cloneNode(true);
  verdict.replaceChildren(heading, why ?? "Try again, or open the answer below.");
  verdict.classList.toggle("right", right);
}

for (const quiz of document.querySelectorAll("form.quiz")) {
  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    mark(/** @type {HTMLFormElement} */ (quiz));
  });
  quiz.addEventListener("input", () => quiz.querySelector(".verdict")?.replaceChildren());
}
