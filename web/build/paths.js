import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = join(ROOT, "web");
export const PACKAGES = join(WEB, "node_modules");
export const CACHE = join(ROOT, ".cache");
export const SITE = join(ROOT, "dist/site");

/** @param {string[]} path */
export const read = (...path) => readFileSync(join(...path), "utf8");
