// Touches, clicks and keys, turned into timed intents.

import { find } from "../dom.js";
import { current } from "../engine/engine.js";

/** @typedef {Record<string, (at: number) => void>} Actions */

/** An input this old comes from a clock that has drifted, not from a stall. */
const LONGEST_DELAY_MS = 10_000;

const table = find(".table");

/** @param {Event} event */
function timeOf(event) {
  const now = performance.now();
  const plausible = event.timeStamp > Math.max(0, now - LONGEST_DELAY_MS) && event.timeStamp <= now;
  return plausible ? event.timeStamp : now;
}

export function focusTable() {
  if (document.activeElement !== table || !document.hasFocus())
    table.focus({ preventScroll: true });
}

/**
 * Acts on touch down. A click with no touch before it is a keyboard's or a screen reader's.
 * @param {HTMLElement} target
 * @param {(at: number) => void} act
 */
function onPress(target, act) {
  let pressed = true; // a touch that began while loading may still end in a click
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed = true;
    event.preventDefault();
    act(timeOf(event));
  });
  target.addEventListener("pointerup", focusTable); // on touch down, it would hold up the move
  target.addEventListener("click", (event) => {
    if (!pressed || event.detail === 0) act(timeOf(event));
    pressed = false;
  });
}

/**
 * The control that has focus only because it was pointed at. Game keys pass it by.
 * @type {Element | null}
 */
let pointedAt = null;

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (target === pointedAt) return false;
  const activates = key === " " || key === "Enter";
  return target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && activates);
}

/**
 * @param {KeyboardEvent} event
 * @param {Actions} actions
 */
function onKey(event, actions) {
  if (event.key === "Tab") pointedAt = null;
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault(); // or it clicks on and on
  if (find("#dialog[open]") || table.inert || belongsToControl(event)) return;
  const binding = current.setup.keys.find(({ keys }) => keys.includes(event.key.toLowerCase()));
  if (!binding && event.key !== " ") return;
  event.preventDefault(); // Space would scroll a host page
  if (event.target === pointedAt) focusTable();
  if (binding && !event.repeat) actions[binding.action](timeOf(event));
}

/** @param {Actions} actions */
export function listenForInput(actions) {
  onPress(find("#play"), actions.play);
  onPress(find("#slap"), actions.slap);
  onPress(find(".pile-zone"), actions.slap);
  onPress(find("#pass"), actions.pass);
  addEventListener("keydown", (event) => onKey(event, actions));
  table.addEventListener("contextmenu", (event) => event.preventDefault());

  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element)) return;
    pointedAt = target.closest("label")?.control ?? target.closest("button, select");
  });
  // Captured, so that a dialog opened by this click gives focus back to the table.
  addEventListener(
    "click",
    ({ target, detail }) => {
      if (detail && target instanceof Element && target.closest("button:not(dialog *)"))
        focusTable();
    },
    { capture: true },
  );
  find(".bar").addEventListener("change", ({ target }) => target === pointedAt && focusTable());
}

/** @param {string} key */
export const keyName = (key) => (key === " " ? "Space" : key[0].toUpperCase() + key.slice(1));
