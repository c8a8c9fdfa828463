// When a question comes back: a miss at once, and a right answer after a longer gap each time.

import { shuffled } from "../chance.js";
import { load } from "../progress/work.js";
import { mixed } from "./bank.js";

/** @typedef {import("./bank.js").Question} Question */

const DAY = 86_400_000; // milliseconds
const FIRST_GAP = 0.8 * DAY; // so that one evening's answers are due by the next
const GROWTH = 2.5;

/** When it is next due, and whether it was missed last time. Nothing, if it was never dealt.
 * @param {Question} question */
export function standing({ name }) {
  let [gap, last] = [0, 0];
  // An answer from the future was given under a wrong clock, so nothing says when it came.
  const reviews = load(name).reviews.filter(([time]) => time <= Date.now() + DAY / 24);
  for (const [time, right] of reviews) {
    // An answer that comes early shows less, so the gap grows by what was really waited.
    gap = right ? Math.max(FIRST_GAP, gap, GROWTH * Math.min(gap, time - last)) : 0;
    last = time;
  }
  return reviews.length ? { due: last + gap, isMissed: !gap } : null;
}

/** The misses, then what is due, then what is new, and last what will be due soonest.
 * @param {Question[]} some @param {number} count */
export function deal(some, count) {
  const now = Date.now();
  const ranked = mixed(some, Math.random).map((question) => {
    const { due = now, isMissed = false } = standing(question) ?? {};
    return { question, due, isMissed };
  });
  ranked.sort((a, b) => Number(b.isMissed) - Number(a.isMissed) || a.due - b.due);
  return shuffled(ranked.slice(0, count), Math.random).map(({ question }) => question);
}
