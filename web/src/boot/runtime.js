// Downloads and decodes Python and the engine, and keeps the decoded copy for the next visit.

import { hosted, parts } from "built:form";
import { XzReadableStream } from "xz-decompress";

const STALLED_MS = 30_000;

// Every project of a GitHub Pages owner shares one origin, so the name holds our path.
const cacheName = () => `ersgame-decoded-${new URL(".", location.href).pathname}`;

/** Undefined where there is no Cache API, as in a sandboxed frame. */
async function openCache() {
  try {
    return hosted ? await caches.open(cacheName()) : undefined;
  } catch {
    return undefined;
  }
}

/** Addresses whose download failed. A damaged copy may sit in the browser's own cache. */
const spoiled = new Set();

/** Clears every copy that might be damaged, so that trying again starts afresh. */
export async function forgetDownloads() {
  if (await openCache()) await caches.delete(cacheName());
  const bypassCache = { cache: /** @type {const} */ ("reload"), signal: AbortSignal.timeout(5000) };
  await Promise.allSettled([...spoiled].map(async (url) => (await fetch(url, bypassCache)).blob()));
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
async function download(url, onBytes) {
  const name = hosted ? url : "Its built-in copy of Python";
  const stalled = new AbortController();
  let timer = 0;
  const expectBytes = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stalled.abort(), STALLED_MS);
  };
  let problem = "could not be downloaded";
  try {
    expectBytes();
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) {
      problem = `is missing (HTTP ${response.status})`;
      throw new Error(problem);
    }
    problem = "is cut short or damaged";
    const counted = new TransformStream({
      transform(chunk, stream) {
        expectBytes();
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return await new Response(
      new XzReadableStream(response.body.pipeThrough(counted)),
    ).arrayBuffer();
  } catch {
    spoiled.add(url);
    throw new Error(`${name} ${stalled.signal.aborted ? "has stopped arriving" : problem}.`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Pyodide only logs a failure and stumbles on, so it is left waiting while boot.js reports it.
 * @template T
 * @param {Promise<T>} part
 */
const orNever = (part) => part.catch(() => /** @type {Promise<T>} */ (new Promise(() => {})));

/** @param {(share: number) => void} onProgress */
export function loadRuntime(onProgress) {
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  let received = 0;
  const onBytes = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const cache = openCache();
  /** @type {Map<string, ArrayBuffer>} */
  const downloaded = new Map();

  const kept = Promise.all(
    parts.map(async ({ url }) => (await (await cache)?.match(url))?.arrayBuffer()),
  );

  const [engine, library, wasm] = parts.map(async ({ url, size }, index) => {
    const copy = (await kept)[index];
    if (copy) {
      onBytes(size);
      return copy;
    }
    const bytes = await download(url, onBytes);
    downloaded.set(url, bytes);
    return bytes;
  });
  const python = wasm.then((bytes) => WebAssembly.compile(bytes));

  async function keepDecoded() {
    const store = await cache;
    const current = parts.map(({ url }) => hosted && new URL(url, location.href).href);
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
