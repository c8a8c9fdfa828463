// Marks a quiz, and remembers it. The explanations are already in the page, under its folded answer.

import { shuffled } from "../chance.js";
import { load, saveList, saveSolved, watch } from "../progress/work.js";
import { readings } from "../readings.js";
import { siteKey, stored } from "../stored.js";

/** @param {HTMLElement} answer */
const isRight = (answer) => answer.dataset.right === "true";

/**
 * The listed answer that one of the numbers stands for. The right one comes first.
 * @param {HTMLElement[]} answers @param {number[]} numbers @param {number} tolerance
 */
function listed(answers, numbers, tolerance) {
  const near = answers.filter((answer) => {
    const shown = answer.dataset.number ?? "";
    // A slip that is listed as 0.67 is also the slip 2/3.
    const places = shown.split(".")[1]?.length ?? 0;
    const rounding = places > 1 && !isRight(answer) ? 0.5 * 10 ** -places : 0;
    // The 1e-9 keeps an answer that is exactly one tolerance away from failing through rounding.
    const reach = Math.max(tolerance, rounding) + 1e-9;
    return numbers.some((number) => Math.abs(Number(shown) - number) <= reach);
  });
  return near.find(isRight) ?? near[0];
}

/** What is certain of a number that nobody listed.
 * @param {number} given @param {number} right @param {number} tolerance */
function nudge(given, right, tolerance) {
  /** @param {number} number */
  const fits = (number) => Math.abs(number - right) <= tolerance + 1e-9;
  if (fits(-given)) return "Check the sign.";
  if (fits(given / 100) && Math.abs(right) <= 1) return "Is that a percentage? Then add %.";
  if (given && given === Number(right.toFixed(1))) return "Give more decimal places.";
  return `That is too ${given > right ? "high" : "low"}.`;
}

/** Whether the answer is right, if there is one. @param {HTMLFormElement} quiz */
function mark(quiz) {
  const verdict = /** @type {HTMLElement} */ (quiz.querySelector(".verdict"));
  const answers = [
    .../** @type {NodeListOf<HTMLElement>} */ (quiz.querySelectorAll("li[data-right]")),
  ];
  const { tolerance, units } = quiz.dataset;
  const numbers = readings(String(new FormData(quiz).get("answer") ?? ""), units?.split(","));

  verdict.classList.remove("right");
  if (!numbers.length) {
    if (tolerance)
      verdict.textContent = "Type one number and nothing else, such as −2, 0.5 or 1/3.";
    else
      verdict.textContent = quiz.dataset.draw ? "Move a purple disc first." : "Choose an answer.";
    return null;
  }
  const chosen = tolerance ? listed(answers, numbers, Number(tolerance)) : answers[numbers[0]];
  const right = Boolean(chosen && isRight(chosen));
  const heading = document.createElement("strong");
  heading.textContent = right ? "Right. " : "Not quite. ";
  const why = chosen?.querySelector(".why")?.cloneNode(true);
  verdict.replaceChildren(
    heading,
    why ?? nudge(numbers[0], Number(answers.find(isRight)?.dataset.number), Number(tolerance)),
  );
  verdict.classList.toggle("right", right);
  return right;
}

/** A choice is saved by its words, so that reordering the choices changes no one's answer.
 * @param {HTMLInputElement} input */
const words = (input) =>
  input.type === "radio" ? (input.parentElement?.textContent ?? "").trim() : input.value;

/** @param {HTMLFormElement} quiz */
function remember(quiz) {
  const { name = "" } = quiz.dataset;
  const inputs = [...quiz.querySelectorAll("input")];
  const sameEachTime = !quiz.matches(".practice");
  const tick = () => quiz.classList.toggle("done", load(name).solved);

  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    const right = mark(quiz);
    if (right === null) return;
    const given = words(inputs.find((input) => input.checked) ?? inputs[0]);
    const earlier = load(name).answers.filter((answer) => answer !== given);
    const kept = !sameEachTime || saveList("answers", name, [...earlier, given]);
    if (!(kept && (!right || saveSolved(name))))
      quiz.querySelector(".verdict")?.append(" (This browser is not saving your work.)");
    tick();
  });
  watch(tick);
  tick();
  const last = load(name).answers.at(-1);
  const input = inputs.find((input) => input.type !== "radio" || words(input) === last);
  if (last === undefined || !input) return;
  Object.assign(input, input.type === "radio" ? { checked: true } : { value: last });
  mark(quiz);
}

/** Deal a practice problem's sets of numbers in a random order, which lasts as long as the tab.
 * @param {HTMLFormElement} quiz */
function dealable(quiz) {
  const places = [...quiz.querySelectorAll(".asked, details ul")];
  const others = [...quiz.querySelectorAll("template")].map(({ content }) => [...content.children]);
  const sets = [places, ...others].map((set) => set.map((part) => [...part.childNodes]));
  const key = siteKey(`numbers:${quiz.dataset.name}`);
  /** @type {number[]} The one that is shown comes first. */
  let order = stored.get("sessionStorage", key);
  if (order?.length !== sets.length) order = shuffled([...sets.keys()], Math.random);
  function show() {
    for (const [i, place] of places.entries()) place.replaceChildren(...sets[order[0]][i]);
    stored.set("sessionStorage", key, order);
  }
  quiz.querySelector("[name=another]")?.addEventListener("click", () => {
    order.push(...order.splice(0, 1));
    show();
    quiz.querySelector("details")?.removeAttribute("open");
    quiz.reset();
  });
  show();
}

/** Its answers are remembered, unless something else is to hear of them.
 * @param {HTMLFormElement} quiz @param {(right: boolean) => void} [marked] */
export function answerable(quiz, marked) {
  if (marked)
    quiz.addEventListener("submit", (event) => {
      event.preventDefault();
      const right = mark(quiz);
      if (right !== null) marked(right);
    });
  else remember(quiz);
  for (const change of ["input", "reset"])
    quiz.addEventListener(change, () => quiz.querySelector(".verdict")?.replaceChildren());
  if (quiz.querySelector("template")) dealable(quiz);
  quiz.classList.add("live");
}

for (const quiz of document.querySelectorAll("form.quiz:not(.sketch)"))
  answerable(/** @type {HTMLFormElement} */ (quiz));
