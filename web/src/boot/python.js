// Starts Pyodide on the trimmed library, and returns the engine's one entry point.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { LIBRARY_URL, supply } from "./python-io.js";

const ENGINE_PATH = "/lib/engine.zip";

/**
 * @param {import("./runtime.js").Runtime} runtime
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython(runtime) {
  // Reading the cache needs the main thread and compiling does not, so Pyodide's set-up goes between.
  await runtime.kept;
  const pyodide = await Promise.race([
    supply(runtime),
    loadPyodide({
      createPyodideModule,
      indexURL: "ersgame:/",
      stdLibURL: LIBRARY_URL,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      env: { PYTHONPATH: ENGINE_PATH },
      fsInit: async (files) => files.writeFile(ENGINE_PATH, new Uint8Array(await runtime.engine)),
    }),
  ]);
  const { call } = pyodide.pyimport("ersgame.bridge");
  // What exists now lives for good, so later collections need not pause play to look at it.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return call;
}
