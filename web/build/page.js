// Fills in index.html, so that the table and the rules are drawn before any script has run.

import { createHash } from "node:crypto";
import { appIcon, sprite } from "./art.js";
import { CACHE, read, WEB } from "./paths.js";
import { catalogues, escapeHtml, fillEnglish, word } from "./words.js";

/** @type {import("../src/types.js").Setup & {version: string, parameters: string[]}} */
export const engine = JSON.parse(read(CACHE, "engine.json"));

/** @param {string | Uint8Array} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("base64");

export const template = read(WEB, "index.html").replace(/\n\s+/g, "\n");

/**
 * ersgame.hosting gives the site's address to each tag that has a `data-path`.
 * @type {(attribute: "href" | "content", path: string) => string}
 */
export const pointing = (attribute, path) => `data-path="${path}" ${attribute}="${path}"`;

/**
 * What a search engine or a chat shows of a page. Its texts are HTML.
 * @param {{title: string, description: string, path: string}} about
 */
export const linkPreview = ({ title, description, path }) =>
  [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:url" ${pointing("content", path)}>`,
  ].join("");

/** @param {import("../src/types.js").Option} option */
function select({ name, label, choices, value }) {
  const options = choices.map(
    ([each, text]) =>
      `<option value="${each}"${each === value ? " selected" : ""}>${escapeHtml(text)}</option>`,
  );
  return `<div class="field"><label for="${name}">${escapeHtml(label)}</label><select id="${name}" disabled>${options.join("")}</select></div>`;
}

/** @param {{script: string, style: string, hosted: boolean}} parts */
export function page({ script, style, hosted }) {
  // Only the page's script knows its host, to which it narrows this: see src/boot/policy.js.
  const own = hosted ? "http: https:" : "";
  const policy = [
    "default-src 'none'",
    `script-src ${own} 'sha256-${sha256(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style)}'`,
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
      linkPreview({
        title: word("en", "app.name"),
        description: word("en", "app.description"),
        path: "",
      }),
      // Dark Reader would turn the cards dark, and their black suits with them.
      '<meta name="darkreader-lock">',
      `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(appIcon())}">`,
      hosted ? '<link rel="apple-touch-icon" href="icon-192.png">' : "",
      `<style>${style}</style>`,
    ].join(""),
    sprite: sprite(),
    selects: engine.options
      .filter((option) => option.group === "Toolbar")
      .map(select)
      .join(""),
    summary: engine.summary.map((line) => `<li>${escapeHtml(line)}</li>`).join(""),
    guide: hosted
      ? fillEnglish('<a class="guide" href="how-to-play.html" data-t="guide.link"></a>')
      : "",
    script: `<script type="module">${script}</script>`,
  };
  return fillEnglish(template).replace(/<!--(\w+)-->/g, (_, name) => slots[name]);
}

/** @param {string} code */
export const manifest = (code) =>
  JSON.stringify({
    name: catalogues[code]["app.name"],
    short_name: catalogues[code]["app.short-name"],
    description: catalogues[code]["app.description"],
    lang: code,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#081640",
    theme_color: "#060f2e",
    categories: ["games"],
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  });
