// The toolbar, which on a small screen folds into a menu.

import { closeDialog, dialog, openDialog } from "../dialog.js";
import { find, redraw, setAttribute, setText } from "../dom.js";
import { ask, onSetup, prefers } from "../engine/engine.js";
import { hold, togglePause } from "../engine/pauses.js";
import { toggleFullscreen } from "../platform/screen.js";
import { share } from "../platform/share.js";
import { addressWith } from "../platform/tabs.js";

/** @import { Option, Setup } from "../types.js" */

const CUSTOM = "custom";
const menuButton = find("#menu-button");

const menuIsOpen = () => menuButton.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
function setMenu(open) {
  if (open === menuIsOpen()) return;
  setAttribute(menuButton, "aria-expanded", open);
  if (!open && find("#menu").contains(document.activeElement)) menuButton.focus();
  hold("menu", open);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function change(name, value) {
  ask("change", { name, value });
}

export function newGame() {
  if (dialog.open) closeDialog();
  ask("deal");
  hold("player", false);
  setMenu(false);
}

/** @param {Option} option */
function drawSelect({ name, choices, value, range }) {
  const select = /** @type {HTMLSelectElement} */ (find(`#${name}`));
  const offered = range ? [...choices, [CUSTOM, "Custom…"]] : choices;
  redraw(select, offered, () => offered.map(([each, label]) => new Option(label, each)));
  select.value = value;
}

/** @param {Setup} setup */
function drawToolbar({ options, wins, games }) {
  options.filter((option) => option.group === "Toolbar").forEach(drawSelect);
  setText(find("[data-games-won] b"), `${wins} of ${games}`);
  setAttribute(find("#mute"), "aria-pressed", !prefers("sound"));
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "new-game": newGame,
  rules: () => openDialog((dialogs) => dialogs.rules()),
  stats: () => openDialog((dialogs) => dialogs.stats()),
  practice: () => openDialog((dialogs) => dialogs.practice()),
  settings: () => openDialog((dialogs) => dialogs.settings()),
  share: () => share(addressWith(ask("share")?.answer ?? [])),
  mute: () => ask("prefer", { name: "sound", value: prefers("sound") ? "off" : "on" }),
  fullscreen: toggleFullscreen,
  pause: togglePause,
};

export function drawToolbarOnSetup() {
  onSetup(drawToolbar);
}

export function enableToolbar() {
  for (const control of document.querySelectorAll(".bar [disabled]"))
    control.removeAttribute("disabled");
  for (const [id, act] of Object.entries(BUTTONS)) {
    find(`#${id}`).addEventListener("click", () => {
      act();
      setMenu(false);
    });
  }
  find("#menu").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    if (target.value !== CUSTOM) return change(target.id, target.value);
    ask("refresh"); // the select shows the skill in force until another is chosen
    openDialog((dialogs) => dialogs.customSkill());
    setMenu(false);
  });

  menuButton.addEventListener("click", () => setMenu(!menuIsOpen()));
  find(".table").addEventListener("pointerdown", () => setMenu(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && setMenu(false));
  // Turning or resizing can unfold the toolbar, and an unseen menu must not hold the game.
  addEventListener("resize", () => menuButton.offsetParent || setMenu(false));
}
