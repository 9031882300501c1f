// Divides the program into parts that are kept or cut, and finds what each part owns.
//
// The wasm has no symbol table. But the linker lays out functions, function pointers, constants
// and variables each in the same order of source files, and that order tells whose they are.

import { CUT_LIBRARIES, KEPT_MODULES, OPTIONAL_MODULES } from "./plan.js";

/** @import { Program } from "./program.js" */
/** @typedef {{place: number, part: number}} Claim A part's use of a table slot or an address. */

/** Parts are numbered in link order, and are kept and cut by turns. @param {number} part */
export const isCut = (part) => part % 2 === 1;

/**
 * CPython's table of built-in modules, in link order.
 * @param {Program} program
 */
export function builtInModules(program) {
  const [first, last] = OPTIONAL_MODULES.map((name) => program.symbol(name));
  return program
    .rows("PyImport_Inittab", 2)
    .map(([namePointer, slot]) => {
      const [name, start] = [program.text(namePointer), program.table[slot]];
      const cut = start >= first && start < last && !KEPT_MODULES.includes(name);
      return { name, namePointer, slot, start, cut };
    })
    .sort((a, b) => a.start - b.start);
}

/**
 * The part of each function. A module's `PyInit` function is the first of its file.
 * @param {Program} program
 */
export function partsOfFunctions(program) {
  const spans = [
    ...builtInModules(program).flatMap(({ cut, start }, index, modules) =>
      cut ? [[start, modules[index + 1].start]] : [],
    ),
    ...Object.values(CUT_LIBRARIES).map((names) => names.map((name) => program.symbol(name))),
  ];
  let part = 0;
  return program.functions.map((_, index) => {
    if (spans.some(([start, end]) => index >= start && index < end) !== isCut(part)) part += 1;
    return part;
  });
}

/**
 * The places that each cut part owns, in order.
 *
 * Some claims are on another part's property, and some are numbers that only look like addresses.
 * The true ones agree with the link order, so they are the longest series that does.
 * @param {Claim[]} claims
 */
export function ownedByCutParts(claims) {
  /** @typedef {Claim & {length: number, before?: Series}} Series */
  /** @type {Series[]} The longest so far that ends in each part. */
  const best = [];
  const longest = (/** @type {Series[]} */ all) =>
    all.reduce((a, b) => (b.length > a.length ? b : a), { place: 0, part: 0, length: 0 });
  // A place's later claimants come first, so that a series holds it for one part only.
  claims.sort((a, b) => a.place - b.place || b.part - a.part);
  for (const claim of claims) {
    if (best[claim.part]?.place === claim.place) continue;
    const before = longest(best.slice(0, claim.part + 1));
    best[claim.part] = { ...claim, length: before.length + 1, before };
  }
  /** @type {Map<number, number[]>} */
  const owned = new Map();
  for (let link = longest(best); link.before; link = link.before) {
    if (!isCut(link.part)) continue;
    if (!owned.has(link.part)) owned.set(link.part, []);
    owned.get(link.part)?.unshift(link.place);
  }
  return owned;
}
