// A tick beside each link to a lesson that the reader has finished.

import { SITE } from "../site.js";
import { stored } from "../stored.js";
import { lessons, needed } from "./tasks.js";
import { load, watch } from "./work.js";

/** @type {ReturnType<typeof lessons> | undefined} */
let listed;

async function tick() {
  try {
    if (!stored.keys().some((key) => key.startsWith("decision-boundaries:"))) return;
    listed ??= lessons();
    const done = (await listed).filter(({ tasks }) =>
      needed(tasks).every(({ name }) => load(name).solved),
    );
    const urls = done.map(({ url }) => new URL(url, SITE).href);
    for (const link of document.querySelectorAll(".menu a, .cards a"))
      link.classList.toggle(
        "finished",
        urls.includes(/** @type {HTMLAnchorElement} */ (link).href),
      );
  } catch {} // the reader is offline: the links work without ticks
}

addEventListener("solved", tick);
watch(tick);
tick();
