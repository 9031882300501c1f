// Bundles the page twice: as a site with content-named files, and as one file.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { appIconPng } from "./art.js";
import { licences } from "./licences.js";
import { engine, page } from "./page.js";
import { patches } from "./patches.js";
import { CACHE, read, SITE, WEB } from "./paths.js";

/** @typedef {Record<string, string>} Modules The source of each `built:` module. */

/** @param {string | Uint8Array} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Names a file by its content, so that it can be cached for good and never mixed up.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function writeAsset(name, content) {
  const path = `assets/${name.replace(".", `-${hash(content)}.`)}`;
  writeFileSync(join(SITE, path), content);
  return path;
}

/** @param {Record<string, unknown>} values */
const exporting = (values) =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("");

/**
 * @param {string} entry
 * @param {Modules} modules
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, modules, options) {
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
const bundleText = async (...args) => (await bundle(...args)).outputFiles[0].text.trim();

/** @param {(name: string, bytes: Buffer) => string} place Gives a part of the runtime its URL. */
function runtimeParts(place) {
  return ["engine", "stdlib", "python"].map((name) => {
    const bytes = readFileSync(join(CACHE, `runtime/${name}.xz`));
    return { url: place(`${name}.xz`, bytes), size: bytes.length };
  });
}

/** @param {string} name */
const faces = (name) => `export default JSON.parse(${JSON.stringify(read(CACHE, `${name}.json`))})`;

mkdirSync(join(SITE, "assets"), { recursive: true });
const style = await bundleText("styles/index.css", {});
const python = await bundleText("src/boot/python.js", {}, { inject: ["src/boot/python-io.js"] });
/** @type {Modules} */
const common = {
  "two-colour": faces("two-colour"),
  "four-colour": faces("four-colour"),
  licences: exporting({ licences: licences(), version: engine.version }),
};

async function writeSingleFile() {
  const parts = runtimeParts(
    (_, bytes) => `data:application/x-xz;base64,${bytes.toString("base64")}`,
  );
  const script = await bundleText("src/boot/boot.js", {
    ...common,
    python,
    form: `${exporting({ hosted: false, parts, lazyFiles: [] })}
      export const importApp = () => import("./src/app.js");
      export const importPython = () => import("built:python");`,
  });
  writeFileSync(join(SITE, "ers.html"), page({ script, style, hosted: false }));
}

/** Returns the files that the page needs in order to start, and those that it loads later. */
async function writeHostedPage() {
  const { outputFiles, metafile } = await bundle("src/app.js", common, {
    splitting: true,
    outdir: join(SITE, "assets"),
    entryNames: "[name]-[hash]",
  });
  for (const file of outputFiles) writeFileSync(file.path, file.contents);
  const asset = (/** @type {string} */ path) => `assets/${basename(path)}`;
  const [[app, { imports }]] = Object.entries(metafile.outputs).filter(
    ([, output]) => output.entryPoint === "src/app.js",
  );
  const eager = [
    app,
    ...imports.filter((each) => each.kind === "import-statement").map((each) => each.path),
  ].map(asset);
  const lazyFiles = outputFiles
    .map((file) => asset(file.path))
    .filter((path) => !eager.includes(path));
  const pythonFile = writeAsset("pyodide.js", python);
  const parts = runtimeParts(writeAsset);
  const script = await bundleText(
    "src/boot/boot.js",
    {
      form: `${exporting({ hosted: true, parts, lazyFiles })}
      export const importApp = () => import("./${asset(app)}");
      export const importPython = () => import("./${pythonFile}");`,
    },
    { external: ["./assets/*"] },
  );
  writeFileSync(join(SITE, "index.html"), page({ script, style, hosted: true }));
  return {
    needed: ["index.html", ...eager, pythonFile, ...parts.map((part) => part.url)],
    lazyFiles,
  };
}

/** @param {string[]} files */
async function writeServiceWorker(files) {
  const precache = files.map((url) => ({
    url,
    revision: url.startsWith("assets/") ? null : hash(readFileSync(join(SITE, url))),
    // A host's cache can lag behind a release. Such a page fails the install, to be tried again.
    ...(url === "index.html" && {
      integrity: `sha256-${createHash("sha256").update(read(SITE, url)).digest("base64")}`,
    }),
  }));
  const options = {
    format: /** @type {const} */ ("iife"),
    define: { "process.env.NODE_ENV": '"production"' },
  };
  writeFileSync(
    join(SITE, "sw.js"),
    await bundleText("worker/sw.js", { precache: exporting({ precache }) }, options),
  );
}

await writeSingleFile();
const { needed, lazyFiles } = await writeHostedPage();
cpSync(join(WEB, "static"), SITE, { recursive: true });
const icons = [192, 512].map((size) => {
  writeFileSync(join(SITE, `icon-${size}.png`), appIconPng(size));
  return `icon-${size}.png`;
});
await writeServiceWorker([...needed, ...lazyFiles, ...icons, "manifest.webmanifest"]);
const parameters = exporting({ parameters: engine.parameters });
writeFileSync(
  join(SITE, "embed.js"),
  await bundleText("src/embed.js", { parameters }, { format: "iife" }),
);
writeFileSync(join(SITE, "licences.txt"), licences());
writeFileSync(join(CACHE, "needed.json"), JSON.stringify(needed));
