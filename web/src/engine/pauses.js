// Play stops while anything holds it, and resumes when nothing does.

import { find, setAttribute } from "../dom.js";
import { move } from "./engine.js";

/** @typedef {"player" | "dialog" | "menu" | "hidden" | "out-of-view"} Reason */

/** @type {Set<Reason>} */
const holds = new Set();

/**
 * @param {Reason} reason
 * @param {boolean} held
 */
export function hold(reason, held) {
  const wasHeld = holds.size > 0;
  if (held) holds.add(reason);
  else holds.delete(reason);
  setAttribute(find("#pause"), "aria-pressed", holds.has("player"));
  find("#resume").hidden = !holds.has("player");
  if (wasHeld !== holds.size > 0) move(wasHeld ? "resume" : "pause");
}

export const togglePause = () => hold("player", !holds.has("player"));

/**
 * Takes the game back to a time before the page froze, and gives it a lead-in.
 * @param {number} at
 */
export function interrupt(at) {
  move("pause", at);
  move("resume");
}

export function pauseWhenUnseen() {
  const followVisibility = () => hold("hidden", document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  // A frame that is scrolled away or hidden gets no visibilitychange.
  new IntersectionObserver((entries) => {
    for (const entry of entries) hold("out-of-view", !entry.isIntersecting);
  }).observe(find(".centre"));
}
