// Runs code in a worker, one run at a time. Ending the worker is the only sure way to stop Python.

/**
 * What `grading.run` returns, or `halted` with the reason that it did not return.
 * @typedef {object} Report
 * @property {string} [halted]
 * @property {string} [error]
 * @property {number} [passed]
 * @property {number} [total]
 * @property {Record<"input" | "expected" | "came" | "advice", string>} [failure]
 * @property {{ model: import("../maths/model.js").Model, X: number[][], y: number[], threshold: number }} [picture]
 */
/** @typedef {{ progress(share: number): void, started(): void, printed(text: string): void }} Listener */

const RUN_LIMIT = 10; // seconds
const SILENCE_LIMIT = 60; // seconds with no progress in a download
const NO_DOWNLOAD =
  "Python could not be downloaded. Check your connection, and press Run to try again.";

/** @type {Worker | null} */
let worker = null;
/** @type {((report: Report) => void) | null} */
let finish = null;
let timer = 0;

/** @param {Report} report */
function end(report) {
  clearTimeout(timer);
  finish?.(report);
  finish = null;
}

/** @param {string} reason */
export function stop(reason) {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = null;
  end({ halted: reason });
}

/** @param {number} seconds @param {string} reason */
function stopAfter(seconds, reason) {
  clearTimeout(timer);
  timer = setTimeout(() => stop(reason), 1000 * seconds);
}

/**
 * @param {string} code @param {string} checks @param {Listener} listener
 * @returns {Promise<Report>}
 */
export function run(code, checks, listener) {
  if (finish) stop("Stopped, because you ran some other code.");
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => stop(NO_DOWNLOAD);
  worker.onmessage = ({ data: [kind, value] }) => {
    if (kind === "progress") {
      stopAfter(SILENCE_LIMIT, NO_DOWNLOAD);
      listener.progress(value);
    } else if (kind === "started") {
      stopAfter(RUN_LIMIT, `Stopped after ${RUN_LIMIT} seconds. Is there a loop that never ends?`);
      listener.started();
    } else if (kind === "printed") listener.printed(value);
    else if (kind === "report") end(JSON.parse(value));
    else stop(kind === "unloaded" ? NO_DOWNLOAD : "Python crashed. Press Run to start it again.");
  };
  stopAfter(SILENCE_LIMIT, NO_DOWNLOAD);
  worker.postMessage({ code, checks });
  return new Promise((resolve) => (finish = resolve));
}
