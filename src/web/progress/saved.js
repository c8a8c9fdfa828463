// The copy of the course that a browser keeps for use with no network.
//
// It is one cache. Each file is stored as saved/<its digest>, and saved/list says which digest each
// address has. The list is stored last, so a cut download leaves the earlier copy whole, and the next
// one fetches only what is missing.

import { SITE } from "../site.js";

/** By each file's address: its digest, its size, and about its size as it is sent.
 * @typedef {{ edition: string, files: Record<string, [string, number, number]> }} List */

const STORE = `decision-boundaries:${SITE.pathname}`;
const AT_ONCE = 6;

/** @param {string} name */
const key = (name) => new URL(`saved/${name}`, SITE).href;
/** A copy saved by an earlier release has the editor there too, but in no folder. @param {string} path */
export const isPython = (path) => /^assets\/python\/(.*\/|manifest)/.test(path);

export const isPossible = "serviceWorker" in navigator && "caches" in window;

/** What the site has now. @returns {Promise<List>} */
export const published = () =>
  fetch(new URL("assets/offline.json", SITE), { cache: "no-cache" }).then((sent) => sent.json());

/** What has been saved whole, if anything. @returns {Promise<List | undefined>} */
export const saved = async () => (await caches.match(key("list"), { cacheName: STORE }))?.json();

export const isBegun = () => caches.has(STORE);

/** @param {List} list @param {boolean} withPython @returns {List} */
export function chosen({ edition, files }, withPython) {
  const wanted = Object.entries(files).filter(([path]) => withPython || !isPython(path));
  return { edition, files: Object.fromEntries(wanted) };
}

/** In bytes, as they are sent or as they are kept.
 * @param {[string, List["files"][string]][]} entries @param {"sent" | "kept"} way */
export const size = (entries, way = "sent") =>
  entries.reduce((sum, [, [, kept, sent]]) => sum + (way === "kept" ? kept : sent), 0);

/** The list's files that are not stored. @param {List} list */
export async function lacking({ files }) {
  const requests = (await isBegun()) ? await (await caches.open(STORE)).keys() : [];
  const have = new Set(requests.map(({ url }) => url));
  return Object.entries(files).filter(([, [digest]]) => !have.has(key(digest)));
}

/** A file, unless it was cut short or is of another release. Some hosts add to each page, so a
 * page is known by its edition and its end, and any other file by its digest.
 * @param {string} path @param {string} digest @param {string} edition @param {AbortSignal} signal */
async function fetchWhole(path, digest, edition, signal) {
  const isPage = /(^|\/)$/.test(path);
  const integrity = isPage ? "" : `sha256-${digest}`;
  const sent = await fetch(new URL(path || "./", SITE), { integrity, signal, cache: "no-store" });
  const content = await sent.blob();
  const isWhole = !isPage || RegExp(`${edition}[^]*</html>`).test(await content.text());
  if (!(sent.ok && isWhole)) throw new Error(`${path} did not arrive whole`);
  const headers = { "Content-Type": sent.headers.get("Content-Type") ?? "" };
  return new Response(content, { headers });
}

/** @param {List} list @param {(share: number) => void} progress @param {AbortSignal} signal */
export async function save(list, progress, signal) {
  const store = await caches.open(STORE);
  const [waiting, total] = [await lacking(list), size(Object.entries(list.files))];
  let done = total - size(waiting);
  async function work() {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [path, [digest, , bytes]] = next;
      await store.put(key(digest), await fetchWhole(path, digest, list.edition, signal));
      progress((done += bytes) / total);
    }
  }
  progress(done / total);
  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const end of ends) if (end.status === "rejected") throw end.reason;

  const { installing } = await navigator.serviceWorker.register(new URL("offline-worker.js", SITE));
  if (installing) await navigator.serviceWorker.ready;
  await store.put(key("list"), new Response(JSON.stringify(list)));
  const needed = new Set([
    key("list"),
    ...Object.values(list.files).map(([digest]) => key(digest)),
  ]);
  for (const { url } of await store.keys()) if (!needed.has(url)) await store.delete(url);
}

export async function remove() {
  const worker = await navigator.serviceWorker.getRegistration(SITE);
  if (worker?.scope === SITE.href) await worker.unregister();
  await caches.delete(STORE);
}
