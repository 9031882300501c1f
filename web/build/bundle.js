// esbuild, as every script and style sheet of the site needs it.

import * as esbuild from "esbuild";
import { patches } from "./patches.js";
import { WEB } from "./paths.js";

/** @typedef {Record<string, string>} Modules The source of each `built:` module. */

/** The oldest browsers that the game supports, which are Pyodide's. floor.js holds us to them. */
export const FLOOR = { chrome: "112", firefox: "112", safari: "16.4" };
export const TARGETS = Object.entries(FLOOR).map((browser) => browser.join(""));

/** @param {Record<string, unknown>} values */
export const exporting = (values) =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("");

/**
 * @param {string} entry
 * @param {Modules} modules
 * @param {esbuild.BuildOptions} [options]
 */
export async function bundle(entry, modules, options) {
  return esbuild.build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: TARGETS,
    legalComments: "none", // they are in licences.js
    alias: { "stream/web": "./build/no-module.js" },
    // Pyodide's paths for Node, which a browser never takes.
    external: ["node:*", "ws"],
    logOverride: { "direct-eval": "silent", "commonjs-variable-in-esm": "silent" },
    loader: { ".woff2": "dataurl" },
    plugins: [
      patches,
      {
        name: "built",
        setup(build) {
          build.onResolve({ filter: /^built:/ }, ({ path }) => ({
            path: path.slice(6),
            namespace: "built",
          }));
          build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
            contents: modules[path],
            resolveDir: WEB,
          }));
        },
      },
    ],
    ...options,
    metafile: true,
    write: false,
  });
}

/** @type {(...args: Parameters<typeof bundle>) => Promise<string>} */
export const bundleText = async (...args) => (await bundle(...args)).outputFiles[0].text.trim();
