// Decides which functions stay: all that any function pointer outside the cut parts can reach.

import { builtInModules, isCut, ownedByCutParts } from "./parts.js";
import { IDLE_CONSTRUCTOR } from "./plan.js";

/** @import { Program } from "./program.js" */

/** In instructions. Unrelated sources do not compile to the same function by chance beyond this. */
const LONGEST_TWIN = 64;

/**
 * The table's slots that only cut parts know of.
 * @param {Program} program
 * @param {number[]} parts
 */
export function cutSlots(program, parts) {
  const { table, functions } = program;
  const slots = new Set(builtInModules(program).flatMap(({ cut, slot }) => (cut ? [slot] : [])));
  const exported = new Set(
    [...program.symbols].flatMap(([name, index]) => (program.variables.has(name) ? [] : [index])),
  );
  const hasOneSlot = (/** @type {number} */ index) =>
    table.indexOf(index) === table.lastIndexOf(index);
  const isForeign = (/** @type {number} */ index) =>
    isCut(parts[index]) || functions[index].importedAs;
  /**
   * Identical functions were merged, so one that lies in a cut part may also stand for a kept one.
   * @param {number} index
   */
  const mayBeKept = (index) =>
    !isCut(parts[index]) ||
    ((exported.has(index) || !hasOneSlot(index)) &&
      functions[index].size <= LONGEST_TWIN &&
      !functions[index].calls.some(isForeign));
  const claims = table.flatMap((index, place) =>
    place && !slots.has(place) && hasOneSlot(index) ? [{ place, part: parts[index] }] : [],
  );
  for (const owned of ownedByCutParts(claims).values()) {
    for (let slot = owned[0]; slot <= owned[owned.length - 1]; slot++) {
      if (!mayBeKept(table[slot])) slots.add(slot);
    }
  }
  return slots;
}

/**
 * @param {Program} program
 * @param {Set<number>} slots The cut ones.
 * @param {string[]} exported
 */
export function keptFunctions(program, slots, exported) {
  const kept = new Set([
    ...program.table.filter((_, slot) => slot && !slots.has(slot)),
    ...exported.filter((name) => !program.variables.has(name)).map((name) => program.symbol(name)),
  ]);
  const idle = program.symbol(IDLE_CONSTRUCTOR);
  for (const index of kept) {
    for (const callee of program.functions[index].calls) if (callee !== idle) kept.add(callee);
  }
  return kept;
}
