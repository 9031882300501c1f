// Where things are on the table. Measuring in every move would lay the page out twice a frame.

import { find } from "../dom.js";

/** @type {{pile: DOMRect, decks: DOMRect[]} | undefined} */
let measured;

function places() {
  measured ??= {
    pile: find(".stack").getBoundingClientRect(),
    decks: [find(".you .deck"), ...document.querySelectorAll(".rivals .deck")].map((deck) =>
      deck.getBoundingClientRect(),
    ),
  };
  return measured;
}

/** Things move only with the table's size, a deal or a setting. */
export function forgetPlaces() {
  measured = undefined;
}

export const pileHeight = () => places().pile.height;

/** @param {DOMRect} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * The way from the pile to a seat's deck. With no seat, as in a drill, straight up.
 * @param {number | null} seat
 */
export function towards(seat) {
  const { pile, decks } = places();
  const from = centreOf(pile);
  const { x, y } = seat === null ? { x: from.x, y: 0 } : centreOf(decks[seat]);
  return { x: x - from.x, y: y - from.y };
}
