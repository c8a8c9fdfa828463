// Presenting a page: a few of its own parts at a time fill the screen. Nothing is copied or moved,
// so explorers and quizzes go on working.

import { addStyles, make } from "../make.js";
import { slidesOf } from "./slides.js";

const LEAST = 20; // pixels, for any text
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, End: Infinity };
Object.assign(STEPS, { ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity });

const root = document.documentElement;
const styled = addStyles("present.css");
const page = /** @type {HTMLElement} */ (document.querySelector("article"));
const slides = slidesOf(page);

/** @param {string} text @param {string} ariaLabel @param {() => void} onclick */
const button = (text, ariaLabel, onclick) => make("button", { ariaLabel, onclick }, text);
const title = make("span", {}, page.querySelector("h1")?.textContent?.replace("¶", "") ?? "");
const count = make("span", { role: "status" });
const bar = make("div", { className: "presenter", role: "group", ariaLabel: "Presenting" });
bar.append(
  title,
  button("‹", "Back", () => show(at - 1)),
  count,
  button("›", "Next", () => show(at + 1)),
  button("Close", "Close", stop),
);

// A link to a part of the lesson also says where to begin.
let at = Math.max(
  slides.findIndex(({ parts }) => parts.some((part) => part.matches(":target, :has(:target)"))),
  0,
);
/** Whether the Tab key brought the focus to where it is, rather than a pointer. */
let tabbed = false;
/** @type {AbortController} */
let listening;
/** @type {HTMLElement} */
let opener;

/** The largest type at which the slide needs no scrolling. */
function fit() {
  const boxes = [
    page,
    ...page.querySelectorAll(".on-slide :is(.equation, .readouts, pre > code, samp)"),
  ];
  boxes.push(...page.querySelectorAll(".on-slide.equation"));
  const overflows = () =>
    page.scrollHeight > page.clientHeight + 1 ||
    boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
  const hasPicture = page.querySelector(
    ".on-slide:is(.exercise, :has(.plot)), figure.on-slide, .on-slide:not(.split) img",
  );
  let size = Math.min(innerWidth, (innerHeight * 16) / 9) / (hasPicture ? 52 : 30);
  do {
    root.style.fontSize = `${Math.max(size, LEAST)}px`;
    size *= 0.94;
  } while (size > 0.94 * LEAST && overflows());
  // A plot's words are measured in its own units. On a phone they would crowd it out.
  for (const plot of innerWidth < 900 ? [] : page.querySelectorAll(".on-slide svg.plot"))
    if (plot instanceof SVGSVGElement)
      plot.style.setProperty("--least", `${LEAST / (plot.getScreenCTM()?.a ?? 1)}px`);
}

/** A long solution may not fit at the smallest type. @param {Event} event */
function bringIntoView({ target }) {
  if (target instanceof HTMLDetailsElement && target.open)
    setTimeout(() => target.scrollIntoView({ block: "nearest" }), 50); // once the slide is fitted
}

function clear() {
  for (const part of page.querySelectorAll(".on-slide")) part.classList.remove("on-slide");
}

/** @param {number} index */
function show(index) {
  at = Math.min(Math.max(index, 0), slides.length - 1);
  clear();
  const { heading, parts } = slides[at];
  for (const part of heading ? [heading, ...parts] : parts)
    for (let box = part; box !== page; box = box.parentElement ?? page)
      box.classList.add("on-slide");
  count.textContent = `${at + 1} of ${slides.length}`;
  if (!bar.contains(document.activeElement)) page.focus({ preventScroll: true });
  page.scrollTop = 0;
  fit();
}

/** Whether the focused control needs this key. A clicker's arrows must go on working after the
 * mouse has moved a slider. @param {KeyboardEvent} event */
function isTaken({ key, target }) {
  if (!(target instanceof Element) || key.startsWith("Page")) return false;
  if (target.matches("textarea")) return true;
  if (key === "Escape") return false;
  if (target.matches("[type=text]")) return !["ArrowUp", "ArrowDown"].includes(key);
  return (
    tabbed && target.matches(key === " " ? "input, button, summary" : "input, select, svg, .grip")
  );
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  tabbed ||= key === "Tab";
  // Once a number has been entered, the arrows turn the slides again.
  if (key === "Enter" && event.target instanceof HTMLInputElement && !tabbed)
    setTimeout(() => page.focus({ preventScroll: true }));
  if (event.ctrlKey || event.altKey || event.metaKey || isTaken(event)) return;
  if (key === "Escape") stop();
  else if (key in STEPS) show(at + (key === " " && event.shiftKey ? -1 : STEPS[key]));
  else if (key !== "F5") return; // which a clicker sends, and would reload the page
  event.preventDefault();
  event.stopPropagation();
}

function stop() {
  listening.abort();
  if (document.fullscreenElement) document.exitFullscreen();
  clear();
  bar.remove();
  root.classList.remove("presenting");
  root.style.fontSize = "";
  dispatchEvent(new CustomEvent("present", { detail: false }));
  if (!at) opener.closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
  slides[at].parts[0]?.scrollIntoView({ block: "center" });
}

/** @param {HTMLElement} pressed The button that asked for it. */
export async function start(pressed) {
  opener = pressed;
  // A phone may have no full screen, and a frame may forbid it. Then the slides fill the window.
  root.requestFullscreen?.().catch(() => {});
  await styled;
  listening?.abort();
  listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener("keydown", onKey, options);
  addEventListener("pointerdown", () => (tabbed = false), options);
  addEventListener("fullscreenchange", () => document.fullscreenElement || stop(), options);
  for (const change of ["resize", "submit", "reset", "toggle", "load", "ran"]) {
    const target = change === "resize" ? window : document;
    target.addEventListener(
      change,
      () => requestAnimationFrame(() => bar.isConnected && fit()),
      options,
    );
  }
  page.addEventListener("toggle", bringIntoView, options);
  // The class should not see the answers that the lecturer gave last night. They stay saved.
  for (const quiz of page.querySelectorAll("form")) if (quiz.matches(".quiz")) quiz.reset();
  for (const fold of page.querySelectorAll("details")) fold.open = "open" in fold.dataset;
  dispatchEvent(new CustomEvent("present", { detail: true }));
  page.tabIndex = -1;
  root.classList.add("presenting");
  document.body.append(bar);
  show(at === slides.length - 1 ? 0 : at);
}
