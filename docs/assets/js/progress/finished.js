// A tick beside each link to a lesson that the reader has finished.

import { stored } from "../stored.js";
import { load, watch } from "../work.js";
import { lessons, SITE } from "./tasks.js";

/** @type {ReturnType<typeof lessons> | undefined} */
let listed;

async function tick() {
  try {
    if (!stored.keys().some((key) => key.startsWith("decision-boundaries:"))) return;
    listed ??= lessons();
    const done = (await listed).filter(({ tasks }) => tasks.every(({ name }) => load(name).solved));
    const urls = done.map(({ url }) => new URL(url, SITE).href);
    for (const link of document.querySelectorAll("a.md-nav__link, .cards a")) {
      const finished = urls.includes(/** @type {HTMLAnchorElement} */ (link).href);
      // On a phone, the open page's link is a label just before it.
      const label = link.previousElementSibling?.closest("label");
      for (const each of [link, label]) each?.classList.toggle("finished", finished);
    }
  } catch {} // the reader is offline: the links work without ticks
}

addEventListener("solved", tick);
watch(tick);
tick();
