// Pyodide spends a tenth of a second preparing to load shared libraries, which the game never does.

import { read } from "./paths.js";

const SKIPPED = [
  // Giving each of Python's 8,000 exports an address for libraries to link to.
  ["updateGOT(origExports);", ""],
  // Indexing the whole function table, to avoid adding a function twice.
  ["updateTableMap(0,wasmTable.length)", ""],
  // Compiling a wrapper for each OpenGL function.
  ["if(entry.value==-1){", 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){'],
];

/** @type {import("esbuild").Plugin} */
export const withoutDynamicLinking = {
  name: "without-dynamic-linking",
  setup(build) {
    build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      let contents = read(path);
      for (const [code, replacement] of SKIPPED) {
        if (contents.split(code).length !== 2) throw new Error(`Pyodide has changed: see ${code}`);
        contents = contents.replace(code, replacement);
      }
      return { contents };
    });
  },
};
