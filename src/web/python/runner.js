// Runs code in a worker, one run at a time. Ending the worker is the only sure way to stop Python.

/**
 * What the grader's `run` returns. A run that was stopped has only a verdict.
 * @typedef {object} Report
 * @property {string} [verdict]
 * @property {boolean} [right]
 * @property {boolean} [failed] Whether Python itself did.
 * @property {boolean} [elsewhere] Whether the code needs more than the page has.
 * @property {[place: number, words: string][]} [notes] On the earlier steps of a lab.
 * @property {string} [caption] Of the last picture.
 * @property {string} [script]
 * @property {Record<string, string>} [facts]
 * @property {import("./picture.js").Picture[]} [pictures]
 */
/** @typedef {import("./feedback.js").Feedback} Listener */

const PATIENCE = 10; // seconds of a run, after which the reader is asked
const SILENCE_LIMIT = 60; // seconds with no progress in a download
const NO_DOWNLOAD =
  "Python could not be downloaded. Check your connection, and press Run to try again.";
/** @type {Record<string, string>} By the worker's word for it. */
const FAILURES = {
  unloaded: NO_DOWNLOAD,
  unable:
    "Python cannot start in this browser. It needs WebAssembly switched on, some free memory, and Safari 16.4, Chrome 112, Firefox 112 or newer.",
  crashed: "Python crashed. Press Run to start it again.",
};

/** @type {Worker | null} */
let worker = null;
/** @type {{ listener: Listener, finish: (report: Report) => void } | null} */
let job = null;
let [timer, tried] = [0, false];

/** @param {Report} report */
function end(report) {
  clearTimeout(timer);
  job?.finish(report);
  job = null;
}

/** @param {string} reason */
export function stop(reason, failed = false) {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = null;
  end({ verdict: reason, failed });
}

/** @param {number} seconds @param {string} reason */
function stopAfter(seconds, reason) {
  clearTimeout(timer);
  timer = window.setTimeout(() => stop(reason), 1000 * seconds);
}

/** @param {MessageEvent} message */
function hear({ data: [kind, value, cut] }) {
  if (kind === "progress") {
    stopAfter(SILENCE_LIMIT, NO_DOWNLOAD);
    job?.listener.progress(value);
  } else if (kind === "downloaded") {
    clearTimeout(timer); // a slow phone may take minutes to start it, and Stop still works
    job?.listener.downloaded();
  } else if (kind === "started") {
    clearTimeout(timer);
    timer = window.setTimeout(() => job?.listener.slow(PATIENCE), 1000 * PATIENCE);
    job?.listener.started();
  } else if (kind === "printed") job?.listener.printed(value, cut);
  else if (kind === "report") end(JSON.parse(value));
  else stop(FAILURES[kind], true);
}

function launch() {
  tried = true;
  const launched = new Worker(import.meta.resolve("web/python/worker.js"), { type: "module" });
  launched.onerror = () => stop(NO_DOWNLOAD, true);
  launched.onmessage = hear;
  stopAfter(SILENCE_LIMIT, NO_DOWNLOAD);
  return launched;
}

/** Begin to load Python, once, so that it is ready by the time that the reader is. */
export function prepare() {
  if (!tried) worker = launch();
}

/**
 * @param {Promise<import("./task.js").Task>} task @param {Listener} listener
 * @returns {Promise<Report>}
 */
export function run(task, listener) {
  if (job) stop("Stopped, because you ran some other code.");
  const asked = (worker ??= launch());
  task.then((ready) => asked.postMessage(ready)); // a worker that has been stopped ignores it
  return new Promise((finish) => (job = { listener, finish }));
}

addEventListener("pagehide", () => stop("Stopped."));
