// A file to download, for a reader who has saved the course and may have no network.

import { make } from "../make.js";

const said = make("small", { role: "status" });

/** @param {HTMLAnchorElement} link */
export async function download(link) {
  link.after(said);
  said.textContent = " Fetching…";
  try {
    const sent = await fetch(link.href);
    if (!sent.ok) throw new Error(sent.statusText);
    const href = URL.createObjectURL(await sent.blob());
    const name = link.download || decodeURIComponent(link.pathname.split("/").at(-1) ?? "");
    make("a", { href, download: name }).click();
    said.remove();
  } catch {
    said.textContent = " This file is not in the saved course, so it needs a network.";
  }
}
