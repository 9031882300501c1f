// Starts the cut Pyodide, and returns the engine's one entry point.

import { createInterpreter } from "./interpreter.js";

export { createInterpreter };

/**
 * @param {Pick<import("./runtime.js").Runtime, "python" | "library" | "engine">} runtime
 * @returns {Promise<(request: string) => string>}
 */
export async function startPython(runtime) {
  const python = await createInterpreter(await runtime.python);
  python.addModules(await runtime.library);
  python.start();
  python.addModules(await runtime.engine);
  return python.importFunction("_start", "call");
}
