// Which language the page is in, and the catalogue of its words.

import { languages } from "built:form";
import { t, useWords } from "../words.js";
import { askedLanguages, title } from "./asked.js";
import { fetchFile } from "./files.js";

/** @import { Messages } from "./types.js" */

/** @param {string[]} wishes Language tags such as fr-CA, best first. The browser's follow them. */
const choose = (wishes) =>
  [...wishes, ...navigator.languages]
    .map((tag) => tag.toLowerCase().split(/[-_]/)[0])
    .find((code) => Object.hasOwn(languages, code)) ?? "en";

export const spoken = { code: choose(askedLanguages), messages: /** @type {Messages} */ ({}) };

/** @param {Messages} messages */
const titled = (messages) => (title ? { ...messages, "app.name": title } : messages);

/** @type {Record<string, Messages>} */
const catalogues = {};

/** @param {string} code */
export async function fetchCatalogue(code) {
  catalogues[code] ??= titled(await fetchFile(languages[code].catalogue, (body) => body.json()));
  return catalogues[code];
}

/** @param {Messages} [messages] Until a catalogue arrives, the few that came with the page. */
export function showLanguage(messages = titled(languages[spoken.code].early)) {
  const { manifest, guide } = languages[spoken.code];
  useWords(messages);
  document.documentElement.lang = spoken.code;
  document.title = t("app.name");
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  for (const link of document.querySelectorAll("a.guide")) link.setAttribute("href", guide);
}

let latestWish = "";

/** @type {import("./types.js").Boot["loadLanguage"]} */
export async function loadLanguage(wish) {
  latestWish = wish;
  const code = choose([wish]);
  const messages = await fetchCatalogue(code);
  if (wish === latestWish) {
    Object.assign(spoken, { code, messages });
    showLanguage(messages);
  }
  return spoken.messages;
}
