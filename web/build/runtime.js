// Installs the engine's wheel into Pyodide with micropip, then keeps only what the game imports.
// Usage: node runtime.js MICROPIP_WHEEL ENGINE_WHEEL OUTPUT_FOLDER

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";
import { ROOT } from "./paths.js";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const [micropip, wheel, output] = process.argv.slice(2);
const repeatable = { env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } };

const full = await loadPyodide(repeatable);
full.mountNodeFS("/tools", join(ROOT, "tools/runtime"));
full.mountNodeFS("/output", output);
await full.loadPackage(micropip, { messageCallback() {} });
full.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
await full.pyimport("micropip").install(`emfs:/tmp/${basename(wheel)}`);
full.pyimport("sys").path.append("/tools");
const pack = full.pyimport("pack");
pack.write_everything("/output");

const trial = await loadPyodide({ ...repeatable, stdLibURL: join(output, "trial.zip") });
trial.pyimport("ersgame.bridge");
trial.pyimport("ersgame.progress.commands");
const imported = trial.pyimport("builtins").eval(
  `" ".join(
    module.__file__.partition(".zip/")[2]
    for module in __import__("sys").modules.values()
    if isinstance(getattr(module, "__loader__", None), __import__("zipimport").zipimporter)
  )`,
  trial.globals,
);
pack.write_imported("/output", imported, trial.pyimport("_precompiled").line_to_add());
