// Reads Pyodide's wasm into what the cut reasons about: calls, addresses, the table and memory.

import wasmparser from "wasmparser";

const { BinaryReader, BinaryReaderState: State, ExternalKind, OperatorCode: Op } = wasmparser;
const GLOBAL_SECTION = 6;

const decode = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/**
 * @typedef {object} Code One function, by its index. An import has neither calls nor numbers.
 * @property {string} [importedAs]
 * @property {number} size In instructions.
 * @property {number[]} calls
 * @property {number[]} numbers Every constant and offset in it, any of which may be an address.
 */

export class Program {
  /** @type {Code[]} */
  functions = [];
  /** The function behind each C function pointer. Slot 0 is NULL. */
  table = [-1];
  /** Memory as the program starts. */
  bytes = new Uint8Array(1 << 23);
  words = new Uint32Array(this.bytes.buffer);
  dataStart = Infinity;
  dataEnd = 0;
  /** @type {Map<string, number>} A function's index or a variable's address, by export. */
  symbols = new Map();
  /** @type {Map<string, number>} The variables among them. */
  variables = new Map();

  /** @param {Uint8Array} wasm */
  constructor(wasm) {
    const reader = new BinaryReader();
    reader.setData(/** @type {ArrayBuffer} */ (wasm.buffer), wasm.byteOffset, wasm.length);
    const globals = [];
    let section = 0;
    let constant = 0;
    /** @type {Code} */
    let code = { size: 0, calls: [], numbers: [] };
    while (reader.read()) {
      const item = /** @type {any} */ (reader.result);
      switch (reader.state) {
        case State.ERROR:
          throw reader.error;
        case State.BEGIN_SECTION:
          section = item.id;
          break;
        case State.IMPORT_SECTION_ENTRY:
          if (item.kind === ExternalKind.Global) globals.push(0);
          else
            this.functions.push({
              importedAs: decode(item.field),
              size: 0,
              calls: [],
              numbers: [],
            });
          break;
        case State.EXPORT_SECTION_ENTRY: {
          const name = decode(item.field);
          if (item.kind === ExternalKind.Global) this.variables.set(name, globals[item.index]);
          this.symbols.set(name, this.variables.get(name) ?? item.index);
          break;
        }
        case State.INIT_EXPRESSION_OPERATOR:
        case State.OFFSET_EXPRESSION_OPERATOR:
          if (item.code === Op.ref_func) this.table.push(item.funcIndex);
          if (item.code !== Op.i32_const) break;
          constant = item.literal;
          if (section === GLOBAL_SECTION) globals.push(constant);
          break;
        case State.DATA_SECTION_ENTRY_BODY:
          this.bytes.set(item.data, constant);
          this.dataStart = Math.min(this.dataStart, constant);
          this.dataEnd = Math.max(this.dataEnd, constant + item.data.length);
          break;
        case State.BEGIN_FUNCTION_BODY:
          code = { size: 0, calls: [], numbers: [] };
          this.functions.push(code);
          break;
        case State.CODE_OPERATOR:
          code.size += 1;
          if (item.code === Op.call || item.code === Op.return_call)
            code.calls.push(item.funcIndex);
          else if (item.code === Op.i32_const) code.numbers.push(item.literal);
          else if (item.memoryAddress?.offset) code.numbers.push(item.memoryAddress.offset);
      }
    }
  }

  /** @param {string} name */
  symbol(name) {
    const value = this.symbols.get(name);
    if (value === undefined) throw new Error(`Pyodide no longer exports ${name}.`);
    return value;
  }

  /** Where the C string at an address ends. @param {number} address */
  endOfText(address) {
    return this.bytes.indexOf(0, address);
  }

  /** @param {number} address */
  text(address) {
    return decode(this.bytes.subarray(address, this.endOfText(address)));
  }

  /**
   * The rows of a C table that ends with a NULL, as views of memory.
   * @param {string} pointer The variable that points at it.
   * @param {number} width In words.
   */
  rows(pointer, width) {
    const rows = [];
    for (let at = this.words[this.symbol(pointer) / 4] / 4; this.words[at]; at += width) {
      rows.push(this.words.subarray(at, at + width));
    }
    return rows;
  }
}
