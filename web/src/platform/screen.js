// Filling the screen, and keeping it awake.

import { find, setAttribute } from "../dom.js";
import { onReply } from "../engine/engine.js";
import { tellHost } from "./host.js";
import { notify } from "./notices.js";

const button = find("#fullscreen");

/** @param {boolean} filled */
const setFilled = (filled) => setAttribute(button, "aria-pressed", filled);

/**
 * Without the Fullscreen API, as on iPhones, the game fills the viewport instead.
 * On its own it already does; in <ers-game> the host has to make room.
 * @param {boolean} filled
 */
function fillViewport(filled) {
  setFilled(filled);
  tellHost("fill", { filled });
  if (filled && window.parent === window) {
    notify("To hide this browser’s bars as well, add the game to your home screen.", 6);
  }
}

export function toggleFullscreen() {
  const filled = button.getAttribute("aria-pressed") === "true";
  if (document.fullscreenElement) document.exitFullscreen();
  else if (filled || !document.fullscreenEnabled) fillViewport(!filled);
  else document.documentElement.requestFullscreen().catch(() => fillViewport(true));
}

export function followScreen() {
  document.addEventListener("fullscreenchange", () =>
    setFilled(document.fullscreenElement !== null),
  );

  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let awake;
  onReply(({ view }) => {
    // Not while it waits for a lead: a table that has been left alone may sleep.
    const inPlay = view.phase === "playing" && !(view.canPlay && !view.pile.faceUp);
    if (inPlay) {
      awake ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else if (view.phase !== "playing") {
      awake?.then((lock) => lock?.release());
      awake = undefined;
    }
  });
}
