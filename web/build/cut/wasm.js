// Writes the cut wasm. binaryen drops whatever the remaining exports and table cannot reach.

import binaryen from "binaryen";
import { IDLE_CONSTRUCTOR } from "./plan.js";

/** @import { Program } from "./program.js" */

const { Features } = binaryen;
/** Only what Pyodide itself uses, so that the result runs wherever Pyodide does. */
const FEATURES =
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.SignExt |
  Features.ExceptionHandling |
  Features.ReferenceTypes |
  Features.Multivalue;

/**
 * @param {Uint8Array} original
 * @param {Program} program With its data already blanked.
 * @param {Set<number>} cutSlots
 * @param {string[]} exported
 */
export function writeWasm(original, program, cutSlots, exported) {
  const module = binaryen.readBinary(original);
  module.setFeatures(FEATURES);

  const idle = binaryen.getExportInfo(module.getExport(IDLE_CONSTRUCTOR)).value;
  // @ts-expect-error: binaryen's types leave out `Function`.
  binaryen.Function.setBody(module.getFunction(idle), module.local.get(0, binaryen.i32));

  const wanted = new Set([...exported, "__indirect_function_table"]);
  for (const name of program.symbols.keys()) if (!wanted.has(name)) module.removeExport(name);

  module.addFunction("cut", binaryen.none, binaryen.none, [], module.unreachable());
  const slots = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
  const names = slots.data.map((name, index) => (cutSlots.has(index + 1) ? "cut" : name));
  module.removeElementSegment(slots.name);
  module.addActiveElementSegment(slots.table, slots.name, names, module.i32.const(1));

  const { initial, max = 0 } = module.getMemoryInfo();
  const data = { offset: module.i32.const(0), data: program.bytes.subarray(0, program.dataEnd) };
  module.setMemory(initial, max, "memory", [data]);

  module.runPasses(["remove-unused-module-elements", "memory-packing", "strip-debug"]);
  if (!module.validate()) throw new Error("The cut wasm is not valid.");
  return module.emitBinary();
}
