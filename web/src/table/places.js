// Where things are on the table. Measuring in every move would lay the page out twice a frame.

import { find } from "../dom.js";

/** @typedef {{x: number, y: number}} Offset */
/** @typedef {ReturnType<typeof createPlaces>} Places */

/** @param {DOMRect} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export function createPlaces() {
  /** @type {Map<string, DOMRect | undefined>} */
  const measured = new Map();
  const forget = () => measured.clear();
  const watcher = new ResizeObserver(forget);
  watcher.observe(find(".table"));
  watcher.observe(find(".centre"));

  /** @param {string} selector */
  function box(selector) {
    if (!measured.has(selector)) measured.set(selector, find(selector)?.getBoundingClientRect());
    return measured.get(selector);
  }

  const pile = () => /** @type {DOMRect} */ (box(".stack"));

  /**
   * The way from the pile. A drill's dealer is not drawn, and deals from straight above.
   * @param {string} selector
   * @returns {Offset}
   */
  function towards(selector) {
    const from = centreOf(pile());
    const target = box(selector);
    const { x, y } = target ? centreOf(target) : { x: from.x, y: 0 };
    return { x: x - from.x, y: y - from.y };
  }

  return {
    /** Things move only with the table's size, a deal or a setting. */
    forget,
    cardWidth: () => pile().height / 1.4,
    /** @param {number} seat */
    deck: (seat) => towards(`[data-seat="${seat}"] .deck`),
    /** @param {number} seat */
    seat: (seat) => towards(`[data-seat="${seat}"]`),
  };
}
