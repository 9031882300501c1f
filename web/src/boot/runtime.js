// Downloads and decodes Python and the engine, and keeps the decoded copy for the next visit.

import { hosted, parts } from "built:form";
import { XzReadableStream } from "xz-decompress";
import { decodedCacheName } from "./cache-names.js";
import { fetchFile } from "./files.js";

/** Undefined where there is no Cache API, as in a sandboxed frame. */
async function openCache() {
  try {
    return hosted ? await caches.open(decodedCacheName()) : undefined;
  } catch {
    return undefined;
  }
}

/** After a failure, so that trying again starts afresh. */
export async function forgetDecoded() {
  if (await openCache()) await caches.delete(decodedCacheName());
}

/** @param {Response} response */
const decode = ({ body }) =>
  new Response(new XzReadableStream(/** @type {ReadableStream} */ (body))).arrayBuffer();

/**
 * Pyodide only logs a failure and stumbles on, so it is left waiting while boot.js reports it.
 * @template T
 * @param {Promise<T>} part
 */
const orNever = (part) => part.catch(() => /** @type {Promise<T>} */ (new Promise(() => {})));

/** @param {(share: number) => void} onProgress */
export function loadRuntime(onProgress) {
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  const received = parts.map(() => 0);
  const cache = openCache();
  /** @type {Map<string, ArrayBuffer>} */
  const downloaded = new Map();

  const kept = Promise.all(
    parts.map(async ({ url }) => (await (await cache)?.match(url))?.arrayBuffer()),
  );

  const [engine, library, wasm] = parts.map(async (part, index) => {
    const count = (/** @type {number} */ bytes) => {
      received[index] = bytes;
      onProgress(received.reduce((sum, each) => sum + each) / total);
    };
    const copy = (await kept)[index];
    if (copy) {
      count(part.size);
      return copy;
    }
    const bytes = await fetchFile(part, decode, { onProgress: count });
    downloaded.set(part.url, bytes);
    return bytes;
  });
  const python = wasm.then((bytes) => WebAssembly.compile(bytes));

  async function keepDecoded() {
    const store = await cache;
    const current = parts.map(({ url }) => new URL(url, location.href).href);
    try {
      for (const old of (await store?.keys()) ?? []) {
        if (!current.includes(old.url)) await store?.delete(old);
      }
      for (const [url, bytes] of downloaded) await store?.put(url, new Response(bytes));
    } catch {
      // With no room, the next visit decodes them again.
    }
    downloaded.clear();
  }

  return {
    kept,
    engine: orNever(engine),
    library: orNever(library),
    python: orNever(python),
    loaded: Promise.all([engine, library, python]),
    keepDecoded,
  };
}

/** @typedef {ReturnType<typeof loadRuntime>} Runtime */
