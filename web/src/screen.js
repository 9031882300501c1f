// Filling the screen, and keeping it awake.

import { find, setAttribute } from "./dom.js";
import { onReply } from "./engine.js";
import { tellHost } from "./host.js";

const root = document.documentElement;

/** @param {boolean} filled */
function setFilled(filled) {
  root.toggleAttribute("data-filled", filled);
  setAttribute(find("#fullscreen"), "aria-pressed", filled);
}

/**
 * Without the Fullscreen API, as on iPhones, the game fills the viewport instead.
 * @param {boolean} filled
 */
function fillViewport(filled) {
  setFilled(filled);
  tellHost("fill", { filled });
}

export function toggleFullscreen() {
  const filled = root.hasAttribute("data-filled");
  if (document.fullscreenElement) document.exitFullscreen();
  else if (filled || !document.fullscreenEnabled) fillViewport(!filled);
  else root.requestFullscreen().catch(() => fillViewport(true));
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
