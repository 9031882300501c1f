// The player's seat and the computers'.

import { find, hasChanged, redraw, setAttribute, setText } from "../dom.js";

/** @import { Seat } from "../types.js" */

const EMBLEMS = ["anubis", "bastet", "horus", "egyptian-sphinx", "egyptian-bird"];
const TAGS = {
  "": "",
  empty: "No cards",
  out: "Out",
  jailed: "In jail",
  owes: "Owes",
  barred: "No slap",
  winner: "Winner",
};
const TEAM_TAGS = { "": "", ours: "Us", theirs: "Them" };
const THICKEST_DECK = 52;

const you = find(".you");
const rivalsRow = find(".rivals");

/** @param {number} seat */
export const seatElement = (seat) => find(`[data-seat="${seat}"]`);

/**
 * @param {number} index
 * @param {number} rivals
 */
function rival(index, rivals) {
  const template = /** @type {HTMLTemplateElement} */ (find("#rival"));
  const seat = find(".seat", document.importNode(template.content, true));
  seat.dataset.seat = String(index + 1);
  find(".emblem use", seat).setAttribute("href", `#art-${EMBLEMS[index]}`);
  // From -1 on the left to 1 on the right, which the styles bend into an arc.
  seat.style.setProperty("--side", String((2 * index - (rivals - 1)) / Math.max(2, rivals - 1)));
  return seat;
}

/** @param {Seat[]} seats */
export function drawSeats(seats) {
  const rivals = Math.max(0, seats.length - 1);
  redraw(rivalsRow, rivals, () =>
    Array.from({ length: rivals }, (_, index) => rival(index, rivals)),
  );
  setAttribute(rivalsRow, "data-count", rivals);
  seats.forEach((seat, number) => {
    const element = number ? /** @type {HTMLElement} */ (rivalsRow.children[number - 1]) : you;
    if (!hasChanged(element, seat)) return;
    setAttribute(element, "data-cards", seat.cards);
    setAttribute(element, "data-standing", seat.state);
    setAttribute(element, "data-team", seat.team);
    element.classList.toggle("active", seat.active);
    element.style.setProperty("--thickness", Math.min(1, seat.cards / THICKEST_DECK).toFixed(2));
    setText(find(".name", element), seat.name);
    setText(find(".count", element), String(seat.cards));
    setText(find(".tag", element), TAGS[seat.state] || TEAM_TAGS[seat.team]);
  });
}
