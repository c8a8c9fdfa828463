// Python itself, off the page's thread. It loads once, from the site.

const HOME = new URL("../../python/", import.meta.url);

/** @param {string} kind @param {unknown} [value] */
const tell = (kind, value) => postMessage([kind, value]);

/** @param {string} path */
async function get(path) {
  const response = await fetch(new URL(path, HOME));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/**
 * Each file by address, with progress told as it comes.
 * @param {Record<string, number>} sizes
 */
async function download(sizes) {
  const total = Object.values(sizes).reduce((a, b) => a + b);
  let received = 0;
  const files = Object.keys(sizes).map(async (path) => {
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        tell("progress", received / total);
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response((await get(path)).body?.pipeThrough(counter)).arrayBuffer();
    return /** @type {const} */ ([new URL(path, HOME).href, bytes]);
  });
  return new Map(await Promise.all(files));
}

/** @returns {Promise<(code: string, checks: string, send: (text: string) => void) => string>} */
async function load() {
  tell("progress", 0);
  const { folder, sizes } = await (await get("manifest.json")).json();
  const files = await download(sizes);
  // Pyodide fetches its own parts, with no progress and no word of a failure. Hand it ours.
  self.fetch = async (address) => {
    const bytes = files.get(String(address));
    const headers = { "Content-Type": "application/wasm" };
    return new Response(bytes, { status: bytes ? 200 : 404, headers });
  };
  const indexURL = new URL(`${folder}/`, HOME).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const python = await loadPyodide({ indexURL, stdin: () => null });
  const extractDir = python.runPython("__import__('site').getsitepackages()[0]");
  for (const [address, bytes] of files) {
    if (address.endsWith(".whl")) python.unpackArchive(bytes, "zip", { extractDir });
    if (address.endsWith(".py"))
      python.FS.writeFile(`${extractDir}/grading.py`, new Uint8Array(bytes));
  }
  files.clear();
  return python.runPython(`
import importlib, json
importlib.invalidate_caches()
import boundaries, grading
lambda *job, dumps=json.dumps, run=grading.run: dumps(run(*job))`);
}

const ready = load();
ready.catch(() => tell("unloaded"));

self.onmessage = ({ data: { code, checks } }) =>
  ready
    .then((run) => {
      tell("started");
      tell(
        "report",
        run(code, checks, (text) => tell("printed", text)),
      );
    })
    .catch(() => tell("crashed"));
