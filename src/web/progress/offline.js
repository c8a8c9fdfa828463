// "Save for offline", on the progress page.

import { siteKey, stored } from "../stored.js";
import {
  chosen,
  isBegun,
  isPossible,
  isPython,
  lacking,
  published,
  remove,
  save,
  saved,
  size,
} from "./saved.js";

const WITH_PYTHON = siteKey("offline-python"); // as at the last press, which may have been cut short

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(`offline-${id}`));
/** @param {number} bytes */
const megabytes = (bytes) => `${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB`;
/** @param {import("./saved.js").List} list */
const whole = (list) => megabytes(size(Object.entries(list.files), "kept"));

let stopping = new AbortController();

/** What a press would do to the saved copy. @param {import("./saved.js").List} own */
function change(own) {
  const hasPython = Object.keys(own.files).some(isPython);
  if (hasPython === part("python").checked) return "bring it up to date";
  return hasPython ? "remove Python from it" : "add Python";
}

/** Say what is saved, and what a press would fetch. @param {string} [news] */
async function show(news = "") {
  const [own, newest] = await Promise.all([saved(), published().catch(() => undefined)]);
  const wanted = newest && chosen(newest, part("python").checked);
  const isCurrent = own && (!wanted || JSON.stringify(own) === JSON.stringify(wanted));
  let state = own ? `The course is saved here, in ${whole(own)}.` : "";
  if (wanted && !isCurrent) {
    const rest = megabytes(size(await lacking(wanted)));
    if (own) state += ` To ${change(own)}, press Save for offline. That fetches about ${rest}.`;
    else if (await isBegun())
      state = `Part of the course is saved. The rest is about ${rest} to download.`;
    else state = `It is about ${rest} to download, and takes ${whole(wanted)} on this device.`;
  }
  part("said").textContent =
    `${news} ${state || "The list of the course's files could not be fetched."}`.trim();
  part("save").disabled = !wanted;
  part("remove").hidden = !(await isBegun());
}

/** @param {boolean} isBusy */
function busy(isBusy) {
  part("bar").hidden = part("stop").hidden = !isBusy;
  part("save").disabled = part("python").disabled = part("remove").disabled = isBusy;
}

/** @param {unknown} error */
function cause(error) {
  if (stopping.signal.aborted) return "Stopped.";
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return isFull ? "This device has no room for it." : "The download was cut. Press again to go on.";
}

part("save").addEventListener("click", async () => {
  stopping = new AbortController();
  stored.set("localStorage", WITH_PYTHON, part("python").checked);
  busy(true);
  part("stop").focus();
  part("said").textContent = "Saving. Keep this page open.";
  /** @param {number} share */
  const progress = (share) => part("bar").setAttribute("value", String(share));
  const news = await published()
    .then((list) => save(chosen(list, part("python").checked), progress, stopping.signal))
    .then(() => "", cause);
  if (!news) navigator.storage?.persist?.();
  busy(false);
  await show(news);
  part("save").disabled = false; // so that a cut download can be tried again
  if (document.activeElement === document.body) part("save").focus({ preventScroll: true });
});
part("stop").addEventListener("click", () => stopping.abort());
part("python").addEventListener("change", () => show());
part("remove").addEventListener("click", async () => {
  await remove();
  await show("The saved copy is gone. Your work is still here.");
  part("save").focus();
});

if (isPossible) {
  part("python").checked = stored.get("localStorage", WITH_PYTHON) === true;
  show();
} else {
  part("said").textContent =
    "This browser cannot save a site here. It needs an address that starts https, and a window that is not private.";
}
