// The review page: choosing lessons, answering a round of questions, and what to read again.

import { seeded } from "../chance.js";
import { make } from "../make.js";
import { everything } from "../progress/merge.js";
import { lessons } from "../progress/tasks.js";
import { saveReview, watch } from "../progress/work.js";
import { answerable } from "../questions/quiz.js";
import { drawable } from "../questions/sketch.js";
import { siteKey, stored } from "../stored.js";
import { bank, formOf, withNumbers } from "./bank.js";
import { fragmentOf, testOf } from "./links.js";
import { deal, standing } from "./schedule.js";
import { draw, papers, setPaper, sheets } from "./setting.js";

/** @typedef {import("./bank.js").Dealt} Dealt */

const ROUND = 10;
const [MAX_LENGTH, MAX_COPIES] = [50, 100];
const LEFT_OUT = siteKey("lessons-not-reviewed"); // so that a new lesson starts out ticked
const TESTS = siteKey("tests"); // the results so far of each set test, by its link's fragment
const OWED = siteKey("missed-in-tests");

/** @param {string} name */
const part = (name) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`[data-part=${name}]`));
/** @param {string} name @param {() => void} action */
const onPress = (name, action) => part(name).addEventListener("click", action);
const boxes = [...part("lessons").querySelectorAll("input")];
const printout = /** @type {HTMLElement} */ (document.querySelector(".papers"));
const chosen = () =>
  bank.filter(({ lesson }) => boxes.some((b) => b.checked && b.value === lesson));
/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** `results` says which were right, and `seed` sets the order of the choices. A set test has a `link`.
 * @type {{ dealt: Dealt[], results: boolean[], seed: string, link?: string }} */
let round = { dealt: [], results: [], seed: "" };

/** @returns {Record<string, boolean[]>} */
const tests = () => stored.get("localStorage", TESTS) ?? {};

/** @returns {string[]} */
const owed = () => stored.get("localStorage", OWED) ?? [];

/** The ticked lessons' questions, and what a set test showed to be weak in any lesson. */
function revised() {
  const [own, names] = [chosen(), owed()];
  return bank.filter((q) => own.includes(q) || (names.includes(q.name) && standing(q)?.isMissed));
}

/** The round stays with its place in the history, so that Back and a reload return to it. A set
 * test is kept for whenever its link is opened. */
function remember() {
  if (round.link) stored.set("localStorage", TESTS, { ...tests(), [round.link]: round.results });
  const dealt = round.dealt.map(({ question, version }) => ({ name: question.name, version }));
  history.replaceState({ ...round, dealt }, "");
}

/** Go on with the round that is remembered, unless its questions have left the course. */
function resume() {
  /** @type {{ name: string, version: number }[]} */
  const named = history.state?.dealt ?? [];
  const dealt = named.flatMap(({ name, version }) => {
    const question = bank.find((each) => each.name === name);
    return question ? { question, version } : [];
  });
  if (!dealt.length || dealt.length < named.length) return;
  round = { ...history.state, dealt };
  ask();
}

/** @param {string} name */
function view(name) {
  for (const each of document.querySelectorAll(".review > [data-view]"))
    each.toggleAttribute("hidden", each.getAttribute("data-view") !== name);
}

function showChoice() {
  const some = revised().map(standing);
  const due = some.filter((each) => each && each.due <= Date.now()).length;
  const unseen = some.filter((each) => !each).length;
  part("due").textContent = some.length
    ? `${counted(some.length, "question")}: ${due} due again, and ${unseen} new.`
    : "Tick at least one lesson.";
  part("start").disabled = !some.length;
}

/** @param {(lesson: string) => boolean} isChosen */
function choose(isChosen) {
  for (const box of boxes) box.checked = isChosen(box.value);
  stored.set(
    "localStorage",
    LEFT_OUT,
    boxes.flatMap((box) => (box.checked ? [] : box.value)),
  );
  unset();
  showChoice();
}

/** Put away a link and versions that were made for other lessons or another length. */
function unset() {
  printout.replaceChildren();
  part("address").hidden = true;
}

/** @param {typeof round} next */
function begin(next) {
  round = next;
  remember();
  printout.replaceChildren();
  ask();
}

function ask() {
  const { dealt, results, seed } = round;
  if (results.length >= dealt.length) return end();
  const form = formOf(dealt[results.length], seeded(results.length + seed));
  part("place").textContent = `Question ${results.length + 1} of ${dealt.length}`;
  part("question").replaceChildren(form);
  view("ask");
  (form.matches(".sketch") ? drawable : answerable)(form, settle);
  [part("pass").hidden, part("next").hidden] = [false, true];
  part("place").focus();
}

/** Take the first answer to the question that is shown. @param {boolean} right */
function settle(right) {
  if (part("pass").hidden) return;
  const { question } = round.dealt[round.results.length];
  round.results.push(right);
  remember();
  if (round.link && !right) stored.set("localStorage", OWED, [...owed(), question.name]);
  const isSaved = saveReview(question.name, right);
  part("notice").textContent = isSaved ? "" : "This browser is not saving your work.";
  const answer = /** @type {HTMLDetailsElement} */ (part("question").querySelector("details"));
  answer.open = !right;
  answer.classList.add("earned");
  [part("pass").hidden, part("next").hidden] = [true, false];
}

function end() {
  const { dealt, results, link } = round;
  const left = dealt.length - results.length;
  const missed = dealt.filter((_, i) => results[i] === false).map(({ question }) => question);
  const weak = [...new Map(missed.map((question) => [question.link, question])).values()];
  const mark = `${results.filter(Boolean).length} of ${dealt.length} right`;
  part("total").textContent = left > 0 ? `${mark}, and ${left} not answered` : mark;
  part("go-on").hidden = left <= 0;
  part("retake").hidden = !link;
  part("again").hidden = left > 0;
  part("advice").hidden = left > 0 && !weak.length;
  part("advice").textContent = weak.length
    ? "Read these ideas again. Their questions will come back in your next round."
    : "None of these will come back until it has had time to fade.";
  part("weak").replaceChildren(
    ...weak.map(({ link, idea, title }) =>
      make(
        "li",
        {},
        make("a", { href: link }, idea || title),
        idea && make("small", {}, ` ${title}`),
      ),
    ),
  );
  view("end");
  part("total").focus();
}

function start() {
  part("notice").textContent = "";
  history.replaceState(null, "", location.pathname);
  if (!revised().length) return leave();
  begin({ dealt: withNumbers(deal(revised(), ROUND)), results: [], seed: String(Math.random()) });
}

function leave() {
  part("notice").textContent = "";
  history.replaceState(null, "", location.pathname);
  view("choose");
  showChoice();
  part("start").focus();
}

/** Go on with a round, or deal the test that the address holds, if it holds one. */
function arrive() {
  const fragment = location.hash.slice(1);
  if (!/^v(=|%3D)/i.test(fragment)) return resume();
  try {
    const { test, differences } = testOf(fragment);
    const [link, seed] = [fragmentOf(test), test.map(({ question }) => question.name).join()];
    const results = tests()[link] ?? history.state?.results ?? [];
    begin({ dealt: test, results, seed, link });
    const so = results.length ? `This browser holds answers to ${results.length}.` : "";
    part("notice").textContent =
      `This link sets a test of ${counted(test.length, "question")}. ${differences} ${so}`;
  } catch (error) {
    view("choose");
    part("notice").textContent =
      `This link could not be opened: ${/** @type {Error} */ (error).message}.`;
  }
}

/** The whole number in a field, or 0 once the teacher has been told what is wrong.
 * @param {string} name @param {number} most @param {string} what */
function amount(name, most, what) {
  const typed = Number(part(name).value);
  const isSound = Number.isInteger(typed) && typed >= 1 && typed <= most;
  const advice = most ? `Choose from 1 to ${most} ${what}.` : "Tick at least one lesson.";
  part("set").textContent = isSound ? "" : advice;
  return isSound ? typed : 0;
}
const length = () => amount("length", Math.min(chosen().length, MAX_LENGTH), "questions");

/** @param {import("./setting.js").Paper} paper */
async function printPaper(paper, news = "") {
  const { pages, changes } = sheets(paper, "key" in printout.dataset);
  part("set").textContent = news + changes;
  printout.replaceChildren(...pages);
  await Promise.allSettled([...printout.querySelectorAll("img")].map((image) => image.decode()));
  print();
}

function listPapers() {
  const rows = papers().map((paper) => {
    const again = { className: "action", onclick: () => printPaper(paper) };
    const day = new Date(paper.at).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const about = make("small", {}, `${counted(paper.versions.length, "version")}, ${day}`);
    return make(
      "div",
      { className: "buttons" },
      make("button", again, `Print ${paper.code} again`),
      about,
    );
  });
  part("earlier").replaceChildren(...rows);
}

onPress("start", start);
onPress("again", start);
onPress("next", ask);
onPress("pass", () => {
  settle(false);
  part("next").focus();
});
onPress("back", leave);
onPress("go-on", ask);
onPress("retake", () => {
  part("notice").textContent = "";
  begin({ ...round, results: [] });
});
onPress("stop", () => {
  if (round.link) return end();
  if (!round.results.length) return leave();
  round.dealt.length = round.results.length;
  remember();
  end();
});
onPress("all", () => choose(() => true));
onPress("none", () => choose(() => false));
onPress("begun", async () => {
  const worked = [...everything().keys()];
  const tasks = (await lessons().catch(() => [])).map(({ tasks }) => tasks.map(({ name }) => name));
  choose((lesson) => {
    const own = bank.filter((question) => question.lesson === lesson).map(({ name }) => name);
    const exercises = tasks.find((names) => names.includes(own[0])) ?? [];
    return [...own, ...exercises].some((name) => worked.includes(name));
  });
});
part("lessons").addEventListener("change", () =>
  choose((lesson) => boxes.some((box) => box.checked && box.value === lesson)),
);
onPress("link", () => {
  const count = length();
  part("address").hidden = !count;
  if (!count) return;
  part("address").value = new URL(`#${fragmentOf(draw(chosen(), count))}`, location.href).href;
  part("address").select();
});
for (const name of ["length", "copies"]) part(name).addEventListener("input", unset);
onPress("print", () => {
  const count = length();
  const copies = count && amount("copies", MAX_COPIES, "versions");
  if (!copies) return;
  const { paper, isKept } = setPaper(chosen(), count, copies);
  listPapers();
  printPaper(paper, isKept ? "" : "This browser cannot keep the paper, so keep its key safe.");
});

const leftOut = stored.get("localStorage", LEFT_OUT) ?? [];
for (const box of boxes) box.checked = !leftOut.includes(box.value);
addEventListener("hashchange", arrive);
watch(showChoice);
showChoice();
listPapers();
arrive();
