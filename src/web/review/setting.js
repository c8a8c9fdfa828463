// A paper that a teacher sets, and its numbered versions to print.
//
// The latest papers are kept, so that they can be printed again. Each version is as links.js has it:
//
//   decision-boundaries:<site>:papers   [{"code": 4821, "at": <milliseconds>, "versions": ["v=2&…"]}]

import { seeded, shuffled } from "../chance.js";
import { make } from "../make.js";
import { siteKey, stored } from "../stored.js";
import { formOf, mixed, withNumbers } from "./bank.js";
import { fragmentOf, testOf } from "./links.js";

/** @typedef {import("./bank.js").Dealt} Dealt */
/** @typedef {import("./bank.js").Question} Question */
/** @typedef {{ code: number, at: number, versions: string[] }} Paper */

const MAX_PAPERS = 10;
const NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"]; // a choice may begin "A," or "2"

/** @param {Question} one @param {Question[]} others */
const hasTwin = (one, others) => others.some(({ wording }) => wording === one.wording);

/** As evenly from each lesson as it can be. One that only repeats another's words comes last.
 * @param {Question[]} some @param {number} length */
export function draw(some, length) {
  const order = mixed(some, Math.random);
  const twins = order.filter((question, i) => hasTwin(question, order.slice(0, i)));
  const drawn = [...order.filter((question) => !twins.includes(question)), ...twins];
  return withNumbers(shuffled(drawn.slice(0, length), Math.random));
}

/** Another draw, with as many questions of each kind from each lesson.
 * @param {Dealt[]} pattern @param {Question[]} some */
function alike(pattern, some) {
  /** @type {Question[]} */
  const drawn = [];
  for (const { lesson, kind } of pattern.map(({ question }) => question)) {
    const fit = some.filter((q) => q.lesson === lesson && q.kind === kind && !drawn.includes(q));
    const order = shuffled(fit, Math.random);
    drawn.push(order.find((question) => !hasTwin(question, drawn)) ?? order[0]);
  }
  return withNumbers(shuffled(drawn, Math.random));
}

/** Those that this browser has set, with the latest first. @returns {Paper[]} */
export const papers = () => stored.get("localStorage", siteKey("papers")) ?? [];

/** A new paper, and whether it could be kept.
 * @param {Question[]} some @param {number} length @param {number} copies */
export function setPaper(some, length, copies) {
  const pattern = draw(some, length);
  const versions = Array.from({ length: copies }, () => fragmentOf(alike(pattern, some)));
  const paper = { code: Math.floor(1000 + 9000 * Math.random()), at: Date.now(), versions };
  const latest = [paper, ...papers()].slice(0, MAX_PAPERS);
  return { paper, isKept: stored.set("localStorage", siteKey("papers"), latest) };
}

/** A question as it is printed, and its line of the key. @param {Dealt} dealt @param {string} title */
function printed(dealt, title) {
  const form = formOf(dealt, seeded(title + dealt.question.name));
  const answers = [...form.querySelectorAll("li[data-right]")];
  const right = /** @type {HTMLElement} */ (form.querySelector("li[data-right=true]"));
  /** @type {(Node | string)[]} */
  let key = [...right.childNodes]; // a sketch's answer is in words
  for (const [i, box] of [...form.querySelectorAll("input")].entries()) {
    if (box.type !== "radio") continue;
    const letter = `(${NUMERALS[i] ?? i + 1})`;
    if (answers[Number(box.value)] === right) key = [letter];
    box.replaceWith(make("b", {}, letter));
  }
  const { tolerance } = form.dataset;
  if (tolerance) {
    const places = Number(tolerance) ? Math.ceil(-Math.log10(2 * Number(tolerance)) - 1e-9) : 9;
    key = [
      String(Number(Number(right.dataset.number).toFixed(Math.max(places, 0)))).replace("-", "−"),
    ];
  }
  for (const part of form.querySelectorAll("details, .needs-js, .only-dark")) part.remove();
  for (const image of form.querySelectorAll("img")) image.loading = "eager";
  return { question: make("li", {}, form), key: make("li", {}, ...key) };
}

/** Each version and then each one's key, and a word on any question that has changed since.
 * @param {Paper} paper @param {boolean} withKey */
export function sheets({ code, versions }, withKey) {
  const [pages, keys] = /** @type {HTMLElement[][]} */ ([[], []]);
  let changes = "";
  for (const [i, { test, differences }] of versions.map(testOf).entries()) {
    const title = `Paper ${code}, version ${i + 1}`;
    const parts = test.map((dealt) => printed(dealt, title));
    changes ||= differences && `${title} is not as it was first printed. ${differences}`;
    const top = [
      make("h2", {}, title),
      make("p", { className: "name" }, "Name"),
      make(
        "p",
        { className: "key" },
        document.querySelector("[data-view=ask] .key")?.textContent?.replace(/ Only.*/, "") ?? "",
      ),
    ];
    const questions = make("ol", {}, ...parts.map(({ question }) => question));
    pages.push(make("section", { className: "version" }, ...top, questions));
    keys.push(
      make("div", {}, make("h3", {}, title), make("ol", {}, ...parts.map(({ key }) => key))),
    );
  }
  const key = make("section", { className: "marking" }, make("h2", {}, "Key"), ...keys);
  return { pages: withKey ? [...pages, key] : pages, changes };
}
