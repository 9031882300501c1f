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
  return pyodide.pyimport("ersgame.bridge").call;
}
