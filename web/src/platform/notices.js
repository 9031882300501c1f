// Short messages over the table, or over the open dialog.

import { art, find, make } from "../dom.js";

const MOST_SHOWN = 4;

/** @param {string} text */
export function notify(text, seconds = 15) {
  const area = find("#dialog[open] .notices") ?? find("body > .notices");
  const dismiss = make("button", "tool", art("x", "icon"));
  dismiss.setAttribute("aria-label", "Dismiss");
  const notice = make("div", "notice", make("p", "", text), dismiss);
  dismiss.addEventListener("click", () => notice.remove());
  setTimeout(() => notice.remove(), seconds * 1000);
  const others = [...area.children].filter((other) => other.textContent !== text);
  area.replaceChildren(...others.slice(1 - MOST_SHOWN), notice);
}
