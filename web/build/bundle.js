// esbuild, as every script and style sheet of the site needs it.

import * as esbuild from "esbuild";
import { patches } from "./patches.js";
import { WEB } from "./paths.js";

/** @typedef {Record<string, string>} Modules The source of each `built:` module. */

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
    target: ["chrome112", "firefox112", "safari16.4"],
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
