// Modules that web/build/site.js supplies.

declare module "built:form" {
  /** False in the single file. */
  export const hosted: boolean;
  /** The engine, Python's library and Python itself, each as xz. */
  export const parts: { url: string; size: number }[];
  export const lazyFiles: string[];
  export function importApp(): Promise<typeof import("./app.js")>;
  export function importPython(): Promise<typeof import("./boot/python.js")>;
}
declare module "built:two-colour" {
  const faces: Record<string, string>;
  export default faces;
}
declare module "built:four-colour" {
  export { default } from "built:two-colour";
}
declare module "built:licences" {
  export const licences: string;
  export const version: string;
}
declare module "built:parameters" {
  export const parameters: string[];
}

// These ship without types.
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
declare module "zzfx" {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: ArrayLike<number>[]): unknown;
  };
}
