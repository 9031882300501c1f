// The catalogue in each language, and how the build puts its words into HTML.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, read } from "./paths.js";

/** @import { Messages } from "../src/boot/types.js" */

const LOCALES = join(ROOT, "ersgame/locales");

/**
 * By language code.
 * @type {Record<string, Messages>}
 */
export const catalogues = Object.fromEntries(
  readdirSync(LOCALES)
    .filter((file) => file.endsWith(".json"))
    .sort()
    .map((file) => [basename(file, ".json"), JSON.parse(read(LOCALES, file))]),
);

/**
 * English has a file's plain name.
 * @type {(name: string, code: string) => string}
 */
export const fileIn = (name, code) => (code === "en" ? name : name.replace(".", `.${code}.`));

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * A message as HTML.
 * @param {string} code
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function word(code, key, values = {}) {
  const message = catalogues[code][key];
  if (!message) throw new Error(`ersgame/locales has no "${key}" for ${code}.`);
  return escapeHtml(message.replace(/\{(\w+)\}/g, (_, name) => values[name]));
}

/** @param {string} html */
export const keysIn = (html) =>
  [...html.matchAll(/\sdata-t(?:-\w+)?="([^"]+)"/g)].map(([, key]) => key);

/**
 * Does for English what src/words.js does in the browser.
 * @param {string} html
 */
export const fillEnglish = (html) =>
  html
    .replace(/(\sdata-t="([^"]+)"[^>]*>)[^<]*/g, (_, tag, key) => tag + word("en", key))
    .replace(/\sdata-t-(label|title)="([^"]+)"/g, (source, kind, key) => {
      return `${source} ${kind === "label" ? "aria-label" : kind}="${word("en", key)}"`;
    });
