// Serves the saved course when the network cannot. progress/saved.js describes the store,
// and installs this only when a reader asks.

const worker = /** @type {any} */ (self);
const SITE = new URL("./", location.href);
const STORE = `decision-boundaries:${SITE.pathname}`;
const PATIENCE = 5000; // milliseconds, for a signal that neither answers nor fails
const NAMED_BY_CONTENT = /^assets\/(figures\/[\da-f]{12}|python\/[\da-f]{8}\/|web\b)/;
const HASH = /(?<!chunk)-[\dA-Z]{8}(?=\.\w+$)/; // in the name of a bundle that a page may ask for

/** @param {string} key */
const kept = (key) => caches.match(new URL(key, SITE), { cacheName: STORE });

/** The host's answer, or the saved one if the host fails, refuses or is late.
 * @param {Promise<Response>} asked @param {Response} saved @param {number} patience */
function orElse(asked, saved, patience) {
  const late = new Promise((resume) => setTimeout(resume, patience, saved));
  const sound = asked.then((sent) => (sent.status >= 400 ? saved : sent));
  return Promise.race([sound.catch(() => saved), late]);
}

/** @param {Request} request */
async function answer(request) {
  const { pathname, searchParams } = new URL(request.url);
  const path = pathname.slice(SITE.pathname.length).replace(/index\.html$/, "");
  /** @type {Record<string, string[]>} */
  const files = (await (await kept("saved/list"))?.json())?.files ?? {};
  /** @param {string} name */
  const copy = (name) => files[name] && kept(`saved/${files[name][0]}`);
  const saved = await copy(path);
  // The pages of a copy saved by an earlier release ask for their scripts with `?v=`.
  if (NAMED_BY_CONTENT.test(path) || (searchParams.has("v") && path.startsWith("assets/"))) {
    if (saved) return saved;
    // A page of a newer release may be open when the network goes. The saved search and the saved
    // Python are then better than none, but they are its last resort.
    const twin = Object.keys(files).find(
      (name) => name.replace(HASH, "") === path.replace(HASH, ""),
    );
    const older = await copy(twin ?? path);
    return older ? orElse(fetch(request), older, 4 * PATIENCE) : fetch(request);
  }
  const newest = fetch(request, { cache: "no-cache" });
  if (saved) return orElse(newest, saved, PATIENCE);
  if (request.mode !== "navigate") return newest;
  if (files[`${path}/`]) return Response.redirect(`${SITE}${path}/`);
  return newest.catch(() => Response.redirect(SITE));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const isForTheStore = request.cache === "no-store"; // so it must come from the network
  if (request.method === "GET" && request.url.startsWith(SITE.href) && !isForTheStore)
    event.respondWith(answer(request));
});
