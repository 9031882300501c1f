// Where the focus goes, and whether a key is for the focused control or for the game.

import { find } from "../dom.js";

const SEAT_CONTROL = "[data-play], [data-slap], [data-pass]";

export function focusTable() {
  const table = find(".table");
  if (document.activeElement !== table || !document.hasFocus())
    table.focus({ preventScroll: true });
}

/** Gives the table the focus if its holder has gone, which would leave a screen reader lost. */
export function rescueFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || !focused?.getClientRects().length;
  if (lost && document.hasFocus()) focusTable();
}

/**
 * A control that has done its job keeps the focus, so that a screen reader keeps its place and the
 * arrows still step through a select. But the game's keys pass it by until it is focused afresh.
 * @returns {(element: EventTarget | null) => boolean} Whether this is that control.
 */
export function followSpentControl() {
  /** @type {Element | null} */
  let spent = null;

  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(target: Element, event: WindowEventMap[Type]) => void} listener
   */
  function outsideDialogs(type, listener) {
    const hear = (/** @type {WindowEventMap[Type]} */ event) => {
      const { target } = event;
      if (target instanceof Element && !target.closest("dialog")) listener(target, event);
    };
    addEventListener(type, hear, { capture: true });
  }

  outsideDialogs("focusin", (target) => {
    if (target !== spent) spent = null;
  });
  outsideDialogs("pointerdown", (target) => {
    spent = target.closest("label")?.control ?? target.closest("select");
  });
  outsideDialogs("change", (target) => {
    spent = target;
  });
  // As it lifts, since an open select or dialog keeps the press to itself.
  outsideDialogs("keyup", (target, { key }) => {
    if (key === "Escape") spent = target;
  });
  outsideDialogs("click", (target, { detail }) => {
    const button = target.closest(`button:not(${SEAT_CONTROL})`);
    if (button && detail) focusTable();
    else if (button) spent = button;
  });
  return (element) => element === spent;
}
