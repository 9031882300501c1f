// The page's words, from the catalogue that it shares with the engine.

/** Where an element's `data-` attribute puts its message, besides its text. */
const LABELS = { "data-t-label": "aria-label", "data-t-title": "title" };

/** @type {Record<string, string>} */
let messages = {};

/**
 * A message with its placeholders filled. The engine words whatever needs a plural.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values = {}) =>
  messages[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** @param {ParentNode} [within] */
export function fillWords(within = document) {
  for (const element of within.querySelectorAll("[data-t]")) {
    element.textContent = t(element.getAttribute("data-t") ?? "");
  }
  for (const [source, target] of Object.entries(LABELS)) {
    for (const element of within.querySelectorAll(`[${source}]`)) {
      element.setAttribute(target, t(element.getAttribute(source) ?? ""));
    }
  }
}

/** @param {Record<string, string>} catalogue */
export function useWords(catalogue) {
  messages = catalogue;
  fillWords();
}
