// Cuts Pyodide's wasm and glue, as docs/runtime.md describes. Usage: node cut.js OUTPUT_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { PACKAGES, ROOT, read } from "../paths.js";
import { cutSlots, keptFunctions } from "./code.js";
import * as data from "./data.js";
import { cutGlue } from "./glue.js";
import { builtInModules, partsOfFunctions } from "./parts.js";
import { ENTRY_POINTS } from "./plan.js";
import { Program } from "./program.js";
import { writeWasm } from "./wasm.js";

const [output] = process.argv.slice(2);
const original = readFileSync(join(PACKAGES, "pyodide/pyodide.asm.wasm"));
const wholeGlue = read(PACKAGES, "pyodide/pyodide.asm.mjs");
const program = new Program(original);
const modules = builtInModules(program);
const parts = partsOfFunctions(program);
const slots = cutSlots(program, parts);

// The glue calls some exports, and those may need more of the glue.
const exported = new Set(ENTRY_POINTS);
let kept, glue;
do {
  for (const name of glue?.exported ?? []) exported.add(name);
  kept = keptFunctions(program, slots, [...exported]);
  const imported = [...kept].flatMap((index) => program.functions[index].importedAs ?? []);
  glue = cutGlue(wholeGlue, imported.sort(), program);
} while (!glue.exported.every((name) => exported.has(name)));

const whole = await loadPyodide();
const keptModules = modules.filter(({ cut }) => !cut).map(({ name }) => name);
const docstrings = whole.runPython(`${read(ROOT, "tools/runtime/docstrings.py")}\ndocstrings`);

const blanked = data.blankCutParts(program, parts, kept);
data.blankDocstrings(program, JSON.parse(docstrings(keptModules.join(" "))));
data.blankFrozenModules(program);
data.unlistModules(program);
data.blankUnusedLiterals(program, kept);

writeFileSync(join(output, "python.wasm"), writeWasm(original, program, slots, [...exported]));
writeFileSync(join(output, "glue.js"), glue.code);
const report = {
  "Functions kept": `${kept.size} of ${program.functions.length}`,
  "Modules kept": keptModules.join(" "),
  "Modules cut": modules.flatMap(({ cut, name }) => (cut ? [name] : [])).join(" "),
  "Data blanked": blanked.map((ends) => ends.join("-")).join(" "),
};
writeFileSync(join(output, "cut.json"), JSON.stringify(report));
