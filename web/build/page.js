// Fills in index.html, so that the table and the rules are drawn before any script has run.

import { createHash } from "node:crypto";
import { appIcon, sprite } from "./art.js";
import { CACHE, read, WEB } from "./paths.js";

/** @type {import("../src/types.js").Setup & {version: string, parameters: string[]}} */
export const engine = JSON.parse(read(CACHE, "engine.json"));

/** @param {string} text */
const cspHash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {import("../src/types.js").Option} option */
function select({ name, label, choices, value }) {
  const options = choices.map(
    ([each, text]) =>
      `<option value="${each}"${each === value ? " selected" : ""}>${text}</option>`,
  );
  return `<div class="field"><label for="${name}">${label}</label><select id="${name}" disabled>${options.join("")}</select></div>`;
}

/** @param {{script: string, style: string, hosted: boolean}} parts */
export function page({ script, style, hosted }) {
  const own = hosted ? "'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src ${own} ${cspHash(script)} 'wasm-unsafe-eval'`,
    `style-src ${cspHash(style)}`,
    `img-src ${own} data:`,
    "font-src data:",
    `connect-src ${own || "data:"}`,
    ...(hosted ? ["manifest-src 'self'", "worker-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  /** @type {Record<string, string>} */
  const slots = {
    head: [
      `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
      `<meta name="generator" content="ersgame ${engine.version}">`,
      `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(appIcon())}">`,
      hosted ? '<link rel="apple-touch-icon" href="icon-192.png">' : "",
      `<style>${style}</style>`,
    ].join(""),
    sprite: sprite(),
    selects: engine.options
      .filter((option) => option.group === "Toolbar")
      .map(select)
      .join(""),
    summary: engine.summary.map((line) => `<li>${line}</li>`).join(""),
    script: `<script type="module">${script}</script>`,
  };
  return read(WEB, "index.html")
    .replace(/\n\s+/g, "\n")
    .replace(/<!--(\w+)-->/g, (_, name) => slots[name]);
}
