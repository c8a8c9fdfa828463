// The questions that the page holds, and a copy of one to show.

import { seeded, shuffled } from "../chance.js";

/**
 * @typedef {object} Question
 * @property {string} name What it is saved under.
 * @property {string} lesson
 * @property {string} title The lesson's.
 * @property {string} idea The heading of the section that it asks about, if it is not the first.
 * @property {string} link To that section.
 * @property {string[]} versions A short code for each of its sets of numbers, made from them.
 * @property {string} wording Its words without its numbers.
 * @property {"choice" | "sum" | "sketch"} kind
 * @property {HTMLFormElement} form
 */
/** A question with one of its sets of numbers. @typedef {{ question: Question, version: number }} Dealt */

/** @type {Question[]} */
export const bank = [...document.querySelectorAll("template")].map(({ content, dataset }) => {
  const form = /** @type {HTMLFormElement} */ (content.querySelector("form"));
  const { lesson = "", title = "", idea = "", link = "" } = dataset;
  const sets = [form, ...[...form.querySelectorAll("template")].map(({ content }) => content)];
  const { name = "", draw, tolerance } = form.dataset;
  const [versions, wording] = [sets.map(codeOf), asked(form).replace(/\P{L}/gu, "")];
  const kind = draw ? "sketch" : tolerance ? "sum" : "choice";
  return { name, lesson, title, idea, link, versions, wording, kind, form };
});

/** The words that put a question. @param {ParentNode} set */
function asked(set) {
  const parts = set.querySelectorAll("legend, p:not(ul p)");
  return [...parts].map(({ textContent }) => textContent?.replace(/^Question/, "")).join(" ");
}

/** Links hold this, so it must never change. It lasts when a question is only reworded.
 * @param {ParentNode} set */
function codeOf(set) {
  const numbers = asked(set).match(/−?\d+(\.\d+)?/g) ?? [];
  const answer = Number(set.querySelector("[data-right=true]")?.getAttribute("data-number"));
  return seeded(`${numbers},${answer.toFixed(2)}`)()
    .toString(36)
    .slice(2, 6);
}

/** In a random order that takes from each lesson in turn. @param {Question[]} some @param {() => number} random */
export function mixed(some, random) {
  /** @type {Record<string, number>} */
  const taken = {};
  return shuffled(some, random)
    .map((question) => ({
      question,
      turn: (taken[question.lesson] = (taken[question.lesson] ?? 0) + 1),
    }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ question }) => question);
}

/** A practice problem is never given the very numbers of a question beside it.
 * @param {Question[]} some @returns {Dealt[]} */
export const withNumbers = (some) =>
  some.map((question) => {
    const taken = some.flatMap(({ versions }) => (versions.length === 1 ? versions : []));
    const order = shuffled([...question.versions.keys()], Math.random);
    return { question, version: order.find((i) => !taken.includes(question.versions[i])) ?? 0 };
  });

/** Its form, with those numbers, and its choices in a new order. @param {Dealt} dealt @param {() => number} random */
export function formOf({ question, version }, random) {
  const form = document.importNode(question.form, true);
  const numbers = form.querySelectorAll("template")[version - 1]?.content.children ?? [];
  for (const [i, place] of [...form.querySelectorAll(".asked, details ul")].entries())
    if (numbers[i]) place.replaceChildren(...numbers[i].childNodes);
  for (const spare of form.querySelectorAll("template, [name=another], .kind")) spare.remove();
  const choices = [...form.querySelectorAll("label:has([type=radio])")];
  form.querySelector("legend")?.after(...shuffled(choices, random));
  form.removeAttribute("id");
  return form;
}
