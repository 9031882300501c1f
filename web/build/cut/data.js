// Blanks the data that nothing kept can read. Nothing moves, so every address stays right.

import { builtInModules, ownedByCutParts } from "./parts.js";

/** @import { Program } from "./program.js" */

/**
 * Where the linker's three kinds of data begin: string literals, constants and variables.
 * @param {Program} program
 */
function layout(program) {
  // Literals are packed end to end, and so stop where padding first appears.
  const constants = Buffer.from(program.bytes.buffer).indexOf("\0\0", program.dataStart);
  const types = [...program.variables].filter(([name]) => name.endsWith("_Type"));
  const variables = Math.min(...types.map(([, address]) => address));
  return { literals: program.dataStart, constants, variables, end: program.dataEnd };
}

/** Such a number is far more often a mask, a flag or a limit than an address. */
const isRound = (/** @type {number} */ number) => (number + 1) % 4096 < 2 || number % 10_000 === 0;

/**
 * Takes the cut modules out of CPython's table, so that importing one is an ImportError.
 * @param {Program} program
 */
export function unlistModules(program) {
  const cut = new Set(builtInModules(program).flatMap(({ cut, slot }) => (cut ? [slot] : [])));
  const rows = program.rows("PyImport_Inittab", 2);
  const kept = rows.filter(([, slot]) => !cut.has(slot)).map((row) => [...row]);
  for (const [index, row] of rows.entries()) row.set(kept[index] ?? [0, 0]);
}

/**
 * The library brings its own, smaller copies of the frozen modules that the game needs.
 * @param {Program} program
 */
export function blankFrozenModules(program) {
  for (const table of ["Bootstrap", "Stdlib", "Test"]) {
    for (const row of program.rows(`_PyImport_Frozen${table}`, 4)) {
      const [, code, size] = row;
      program.bytes.fill(0, code, code + size);
      row.fill(0);
    }
  }
}

/**
 * Blanks what lies between two addresses of one cut part, unless kept code uses the first.
 * @param {Program} program
 * @param {number[]} parts
 * @param {Set<number>} kept
 * @returns {number[][]} The first and last address of each stretch, for review.
 */
export function blankCutParts(program, parts, kept) {
  const { constants, variables, end } = layout(program);
  const claims = program.functions.flatMap(({ numbers }, index) =>
    numbers.map((place) => ({ place, part: parts[index], isKept: kept.has(index) })),
  );
  /** @type {(from: number, to: number) => number[][]} */
  const ownedIn = (from, to) => [
    ...ownedByCutParts(
      claims.filter(({ place }) => place >= from && place < to && !isRound(place)),
    ).values(),
  ];
  const cutVariables = ownedIn(variables, end);
  const usedByCode = new Set(claims.filter(({ isKept }) => isKept).map(({ place }) => place));

  const used = new Uint8Array(end);
  for (const place of usedByCode) used[place] = 1;
  for (let at = variables; at < end; at += 4) {
    const isCut = cutVariables.some((owned) => at >= owned[0] && at < owned[owned.length - 1]);
    if (!isCut) used[program.words[at / 4]] = 1;
  }
  /** @param {number[]} ends */
  const reachesKeptData = ([from, to]) => used.subarray(from, to).includes(1);

  return [...ownedIn(constants, variables), ...cutVariables].flatMap((owned) => {
    // A stretch's ends are the least sure, and give way to any sign of a kept neighbour.
    while (owned.length > 1 && reachesKeptData(owned.slice(0, 2))) owned.shift();
    while (owned.length > 1 && reachesKeptData(owned.slice(-2))) owned.pop();
    for (const [index, place] of owned.slice(0, -1).entries()) {
      if (!usedByCode.has(place)) program.bytes.fill(0, place, owned[index + 1]);
    }
    return owned.length > 1 ? [[owned[0], owned[owned.length - 1]]] : [];
  });
}

/**
 * Blanks the docstrings that have an array of their own. The rest may double as other literals.
 * @param {Program} program
 * @param {string[]} docstrings As the whole Python gives them, without their signatures.
 */
export function blankDocstrings(program, docstrings) {
  const { constants, variables, end } = layout(program);
  const known = new Set(docstrings);
  for (const address of program.words.subarray(variables / 4, end / 4)) {
    if (address < constants || address >= variables || !program.bytes[address]) continue;
    const doc = program.text(address).replace(/^\w+\(.*?\)\n--\n\n/s, "");
    if (doc.includes(" ") && known.has(doc)) {
      program.bytes.fill(0, address, program.endOfText(address));
    }
  }
}

/**
 * Blanks each literal that no number in kept code, and no word of the remaining data, points into.
 * @param {Program} program
 * @param {Set<number>} kept
 */
export function blankUnusedLiterals(program, kept) {
  const { literals, constants, end } = layout(program);
  const pointedAt = new Uint8Array(constants);
  for (const index of kept)
    for (const number of program.functions[index].numbers) pointedAt[number] = 1;
  for (const word of program.words.subarray(constants / 4, end / 4)) pointedAt[word] = 1;
  // The compiler may fold `text[i - 1]` into an address just before the text.
  const slack = 2;
  for (let start = literals, stop = 0; start < constants; start = stop + 1) {
    stop = program.endOfText(start);
    if (!pointedAt.subarray(start - slack, stop + 1).includes(1))
      program.bytes.fill(0, start, stop);
  }
}
