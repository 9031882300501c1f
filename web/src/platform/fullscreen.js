// Filling the screen.

import { find, setAttribute } from "../dom.js";
import { t } from "../words.js";
import { tellHost } from "./host.js";

/**
 * Returns what toggles it.
 * @param {import("../shell.js").App} app
 */
export function createFullscreen({ notify, surroundings }) {
  let filled = false;

  /** @param {boolean} now */
  function setFilled(now) {
    filled = now;
    setAttribute(find("#fullscreen"), "aria-pressed", now);
  }

  /**
   * Without the Fullscreen API, as on iPhones, the game fills the viewport instead.
   * On its own it already does; in <ers-game> the host has to make room.
   * @param {boolean} now
   */
  function fillViewport(now) {
    const { framed, hosted, installed } = surroundings;
    setFilled(now);
    tellHost("fill", { filled });
    if (filled && hosted && !framed && !installed) notify(t("shell.install"), "install");
  }

  document.addEventListener("fullscreenchange", () => setFilled(!!document.fullscreenElement));

  return () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (filled || !document.fullscreenEnabled) fillViewport(!filled);
    else document.documentElement.requestFullscreen().catch(() => fillViewport(true));
  };
}
