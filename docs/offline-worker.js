// Serves the saved course when the network cannot. assets/js/progress/saved.js describes the store,
// and installs this only when a reader asks.

const worker = /** @type {any} */ (self);
const SITE = new URL("./", location.href);
const STORE = `decision-boundaries:${SITE.pathname}`;
const PATIENCE = 5000; // milliseconds, for a signal that neither answers nor fails
const NAMED_BY_CONTENT = /^assets\/(figures\/[\da-f]{12}|python\/[\da-f]{8}\/)/;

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
  const [path, edition] = [pathname.slice(SITE.pathname.length), searchParams.get("v")];
  const list = await (await kept("saved/list"))?.json();
  const [digest] = list?.files[path.replace(/index\.html$/, "")] ?? [];
  const saved = digest && (await kept(`saved/${digest}`));
  if (edition || NAMED_BY_CONTENT.test(path)) {
    if (!saved) return fetch(request);
    // A page of a newer release may be open when the network goes. The saved search and the saved
    // Python are then better than none, but they are its last resort.
    return edition && edition !== list.edition ? orElse(fetch(request), saved, 4 * PATIENCE) : saved;
  }
  const newest = fetch(request, { cache: "no-cache" });
  if (saved) return orElse(newest, saved, PATIENCE);
  if (request.mode !== "navigate") return newest;
  if (list?.files[`${path}/`]) return Response.redirect(`${SITE}${path}/`);
  return newest.catch(() => Response.redirect(SITE));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const isForTheStore = request.cache === "no-store"; // so it must come from the network
  if (request.method === "GET" && request.url.startsWith(SITE.href) && !isForTheStore)
    event.respondWith(answer(request));
});
