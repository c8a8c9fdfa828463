// Python itself, off the page's thread. It loads once, from the site.

import { XzReadableStream } from "xz-decompress";

const HOME = new URL("../../python/", import.meta.url); // assets/python/, from assets/web/python/
const LEAST_PAGES = 480; // of 64 kB, which Python takes as it starts

/** @param {string} kind @param {unknown[]} values */
const tell = (kind, ...values) => postMessage([kind, ...values]);

/** @param {string} path @param {RequestInit} [options] */
async function get(path, options) {
  const response = await fetch(new URL(path, HOME), options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/**
 * Each file by address, decompressed, with progress told as it comes.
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
    const sent = await new Response((await get(path)).body?.pipeThrough(counter)).blob();
    const whole = path.endsWith(".xz") ? new Response(new XzReadableStream(sent.stream())) : sent;
    return /** @type {const} */ ([new URL(path, HOME).href, await whole.arrayBuffer()]);
  });
  return new Map(await Promise.all(files));
}

/** Every file of the runtime, and Pyodide's loader. */
async function fetchAll() {
  tell("progress", 0);
  const { folder, sizes } = await (await get("manifest.json", { cache: "no-cache" })).json();
  const indexURL = new URL(`${folder}/`, HOME).href;
  const [files, { loadPyodide }] = await Promise.all([
    download(sizes),
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  tell("downloaded");
  return { files, indexURL, loadPyodide };
}

/** Write out the files of a pack, as lessonkit/browser/pyodide.py made it.
 * @param {Uint8Array} pack @param {any} disk @param {string} folder */
function unpack(pack, disk, folder) {
  let at = pack.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    disk.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${folder}/${name}`, pack.subarray(at, (at += size)));
  }
}

/**
 * @param {Awaited<ReturnType<typeof fetchAll>>} fetched
 * @returns {Promise<{ run: (task: string, send: Function) => string, disk: any }>}
 */
async function start({ files, indexURL, loadPyodide }) {
  // Pyodide fetches its own parts, with no progress and no word of a failure. Hand it ours.
  self.fetch = async (address) => {
    const bytes = files.get(String(address));
    const headers = { "Content-Type": "application/wasm" };
    return new Response(bytes, { status: bytes ? 200 : 404, headers });
  };
  // If WebAssembly refuses to start, Pyodide only logs it, and waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const started = instantiateStreaming(...given);
    started.catch(() => tell("unable"));
    return started;
  };
  const stdLibURL = `${indexURL}python_stdlib.zip.xz`;
  const python = await loadPyodide({ indexURL, stdLibURL, stdin: () => null });
  // Nothing writes to this. Looking at it takes Python out to JavaScript now and then, which is
  // the only place where WebKit can end a worker.
  python.setInterruptBuffer(new Int32Array(1));
  const packages = python.runPython("__import__('site').getsitepackages()[0]");
  for (const [address, bytes] of files)
    if (address.endsWith(".xz") && address !== stdLibURL)
      unpack(new Uint8Array(bytes), python.FS, packages);
  files.clear();
  const run = python.runPython(`
import importlib
importlib.invalidate_caches()
import numpy.random, grader.page
grader.page.install()
grader.page.run`);
  return { run, disk: python.FS };
}

async function load() {
  new WebAssembly.Memory({ initial: LEAST_PAGES }); // so that a hopeless download is never begun
  const fetched = await fetchAll().catch((error) => {
    tell("unloaded");
    throw error;
  });
  return start(fetched);
}

const ready = load();
ready.catch(() => tell("unable")); // the page heeds only the first bad news

self.onmessage = ({ data: { files, ...task } }) =>
  ready
    .then(async ({ run, disk }) => {
      for (const [name, file] of files)
        disk.writeFile(name, new Uint8Array(await file.arrayBuffer()));
      tell("started");
      tell("report", run(JSON.stringify(task), tell.bind(null, "printed")));
    })
    .catch(() => tell("crashed"));
