// Pyodide's loader has no option for files that are already in memory. The debug build therefore
// points its calls to `fetch` and `WebAssembly.instantiateStreaming` at these.

/** @typedef {Parameters<typeof import("./python.js").startPython>[0]} Parts */

/** @type {Parts} */
let runtime;
/** @type {(error: unknown) => void} */
let onFailure;

export const LIBRARY_URL = "ersgame:/stdlib.zip";

/**
 * Returns a promise that rejects if Python cannot be instantiated, which Pyodide only logs.
 * @param {Parts} loaded
 * @returns {Promise<never>}
 */
export function supply(loaded) {
  runtime = loaded;
  return new Promise((_, reject) => {
    onFailure = reject;
  });
}

/** @param {URL} url */
export async function fetch(url) {
  return url.href === LIBRARY_URL ? { ok: true, arrayBuffer: () => runtime.library } : undefined;
}

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(_response, imports) {
  const module = await runtime.python;
  return { module, instance: await WebAssembly.instantiate(module, imports).catch(onFailure) };
}

export { instantiate as "WebAssembly.instantiateStreaming" };
